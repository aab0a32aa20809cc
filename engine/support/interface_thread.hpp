// Frames only read. Work that may take long says so here, which lets the tests see any that a frame does.
#pragma once

#include <functional>
#include <string_view>

namespace millwright {

// While one exists, its thread is at work for the interface.
class InterfaceWork {
public:
    InterfaceWork();
    InterfaceWork(const InterfaceWork&) = delete;
    InterfaceWork& operator=(const InterfaceWork&) = delete;
    ~InterfaceWork();
};

// Called by what reads the tables, searches, parses content or waits for other threads.
void note_slow_work(std::string_view what);

// Hears of all that this thread notes within InterfaceWork. There is none at first.
std::function<void(std::string_view)>& slow_work_listener();

}  // namespace millwright
