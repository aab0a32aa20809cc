// The real program, under Xvfb, with real clicks.
#pragma once

#include <csignal>
#include <thread>

#include "helpers/interface/driver.hpp"
#include "helpers/process.hpp"

namespace millwright::testing {

class VirtualDisplay {
public:
    explicit VirtualDisplay(const Strings& options = {}) : server_(command(options)) {
        wait_until([&] {
            if (server_.errors().starts_with("env:"))
                FAIL("Xvfb is missing: sudo apt-get install xvfb xauth xdotool libgl1-mesa-dri");
            return server_.output().ends_with('\n');
        });
    }

    Strings variables(const Path& home) const {
        return {"DISPLAY=:" + std::to_string(std::stoi(server_.output())), "XDG_SESSION_TYPE=x11",
                "MILLWRIGHT_HOME=" + home.string()};
    }

private:
    static Strings command(const Strings& options) {
        Strings words{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"};
        words.append_range(options);
        return words;
    }

    Process server_;
};

class RealWindow final : public Driver {
public:
    RealWindow(const VirtualDisplay& display, const Path& home, const std::string& option = "--no-tables")
        : RealWindow(display.variables(home), option) {}
    explicit RealWindow(Strings variables, const std::string& option = "--no-tables")
        : RealWindow(std::move(variables), Strings{program("millwright"), option}) {}
    RealWindow(Strings variables, Strings command)
        : variables_(std::move(variables)), process_(describing(std::move(command)), variables_) {
        await_rest();
    }

    // By X's keycodes, which name a key's place whatever the layout.
    void strike(const Strings& keys) {
        Strings command{"xdotool", "mousemove", "5", "5", "key"};
        command.append_range(keys);
        REQUIRE(run(command, variables_).status == 0);
        send({"xdotool", "click", "2"});  // the middle button does nothing, and arrives after the keys
    }

    // For a window that leaves room for a frame.
    void find_its_corner() {
        const Strings ask{"xdotool",           "search", "--onlyvisible", "--name", "^Millwright$",
                          "getwindowgeometry", "--shell"};
        const std::string told = run(ask, variables_).output;
        corner_ = {std::stof(told.substr(told.find("\nX=") + 3)), std::stof(told.substr(told.find("\nY=") + 3))};
    }

    void kill() { process_.kill(SIGKILL); }
    pid_t id() const { return process_.id(); }
    int frames_drawn() const { return latest().value("frame", 0); }

private:
    Path file() const { return scratch_.path() / "screen.json"; }
    Strings describing(Strings command) const {
        command.append_range(Strings{"--describe", file().string()});
        return command;
    }
    nlohmann::json latest() const { return nlohmann::json::parse(read_text_file(file()).value_or("{}")); }

    void send(const Strings& input_with_one_click) {
        REQUIRE(run(input_with_one_click, variables_).status == 0);
        await_rest(screen_.clicks + 1);
    }

    void await_rest(int clicks = 0) {
        nlohmann::json seen;
        wait_until([&] {
            if (process_.errors().contains("millwright:")) FAIL(process_.errors());
            std::this_thread::sleep_for(Milliseconds(25));
            const int previous = seen.is_object() ? seen.value("frame", 0) : 0;
            seen = latest();
            return seen.value("settled", false) && seen["frame"] == previous && seen["clicks"] >= clicks;
        });
        screen_ = {seen["frame"],    seen["clicks"], true,          seen["page"],
                   seen["position"], seen["focus"],  seen["texts"], seen["arrows"]};
        for (const auto& [target, place] : seen["targets"].items()) screen_.targets[target] = {place[0], place[1]};
    }

    void stroke(gui::Vec from, gui::Vec to) override {
        const auto text = [](float pixels) { return std::to_string(std::lround(pixels)); };
        from = from + corner_;
        to = to + corner_;
        send({"xdotool", "mousemove", text(from.x), text(from.y), "mousedown", "1", "mousemove", text(to.x), text(to.y),
              "mouseup", "1"});
    }

    TemporaryFolder scratch_;
    Strings variables_;
    Process process_;
    gui::Vec corner_{};
};

}  // namespace millwright::testing
