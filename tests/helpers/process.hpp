#pragma once

#include <sys/types.h>

#include <nlohmann/json.hpp>

#include "helpers/testing.hpp"

namespace millwright::testing {

using Strings = std::vector<std::string>;

std::string program(std::string_view name);

// A child process, killed when this goes. `variables` are "NAME=value", added to the environment.
class Process {
public:
    explicit Process(const Strings& command, const Strings& variables = {}, std::string_view input = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    // The exit status, or 128 plus the signal.
    int wait();
    void kill(int signal);
    pid_t id() const { return id_; }
    std::string output() const;
    std::string errors() const;

private:
    TemporaryFolder streams_;
    pid_t id_ = 0;
};

struct Finished {
    int status;
    std::string output, errors;

    std::vector<nlohmann::json> objects() const;
};
Finished run(const Strings& command, const Strings& variables = {}, std::string_view input = {});
// With an empty data folder unless one is given.
Finished cli(Strings arguments, std::string_view input = {}, const Path& data_folder = {});

}  // namespace millwright::testing
