#include "support/interface_thread.hpp"

namespace millwright {
namespace {

thread_local int interface_works = 0;

}  // namespace

InterfaceWork::InterfaceWork() { ++interface_works; }
InterfaceWork::~InterfaceWork() { --interface_works; }

void note_slow_work(std::string_view what) {
    if (interface_works > 0 && slow_work_listener()) slow_work_listener()(what);
}

std::function<void(std::string_view)>& slow_work_listener() {
    thread_local std::function<void(std::string_view)> listener;
    return listener;
}

}  // namespace millwright
