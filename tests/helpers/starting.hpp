#pragma once

#include "helpers/testing.hpp"
#include "session/session.hpp"

namespace millwright::testing {

// With whichever executor the options have.
inline Startup::Ready started(SessionOptions options) {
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
