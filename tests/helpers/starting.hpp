#pragma once

#include "helpers/testing.hpp"
#include "session/session.hpp"
#include "support/interface_thread.hpp"

namespace millwright::testing {

// Reading it anew for each session would take most of the tests' time.
inline Content remembered_content(const Path& folder, Extent extent) {
    if (folder != source_folder) return read_shipped(folder, extent);
    note_slow_work("reading lessons or puzzles");
    static const Content course = read_shipped(folder, Extent::course);
    return extent == Extent::course ? course : shipped_content();
}

// With whichever executor the options have.
inline Startup::Ready started(SessionOptions options) {
    options.read_shipped = remembered_content;
    auto* serial = dynamic_cast<SerialExecutor*>(options.executor.get());
    Startup startup(std::move(options));
    std::optional<Startup::Ready> ready;
    wait_until([&] {
        while (serial && serial->run_one()) {
        }
        return (ready = startup.take()).has_value();
    });
    return *std::move(ready);
}

}  // namespace millwright::testing
