#include "helpers/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <sstream>

namespace millwright::testing {

std::string program(std::string_view name) { return (Path(MILLWRIGHT_BIN) / name).string(); }

Process::Process(const Strings& command, const Strings& variables, std::string_view input) {
    Strings words{"env"};
    words.append_range(variables);
    words.append_range(command);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const std::array files{streams_.write("in", input), streams_.write("out", ""), streams_.write("err", "")};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream)
        posix_spawn_file_actions_addopen(&actions, stream, files[stream].c_str(), stream ? O_WRONLY : O_RDONLY, 0);
    const int error = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    REQUIRE(error == 0);
}

Process::~Process() { kill(SIGTERM); }

void Process::kill(int signal) {
    if (id_ == 0) return;
    ::kill(id_, signal);
    wait();
}

int Process::wait() {
    int status = 0;
    waitpid(id_, &status, 0);
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::string Process::output() const { return read_file(streams_.path() / "out").value(); }
std::string Process::errors() const { return read_file(streams_.path() / "err").value(); }

std::vector<nlohmann::json> Finished::objects() const {
    std::vector<nlohmann::json> all;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) all.push_back(nlohmann::json::parse(line));
    return all;
}

Finished run(const Strings& command, const Strings& variables, std::string_view input) {
    Process process(command, variables, input);
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

Finished cli(Strings arguments, std::string_view input, const Path& data_folder) {
    const TemporaryFolder empty;
    arguments.insert(arguments.begin(), program("millwright-cli"));
    return run(arguments, {"MILLWRIGHT_HOME=" + (data_folder.empty() ? empty.path() : data_folder).string()}, input);
}

}  // namespace millwright::testing
