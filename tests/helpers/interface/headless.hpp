#pragma once

#include "gui/app.hpp"
#include "gui/navigation/routes.hpp"
#include "helpers/interface/driver.hpp"
#include "text/language.hpp"

namespace millwright::testing {

// The whole interface without a window. Any error that ImGui notices fails the test, and so does slow work in a frame.
class Headless final : public Driver {
public:
    explicit Headless(const Path& data_folder, ImVec2 size = {1280, 800}, const Path& content_folder = source_folder);
    // Starts from these options, with the tests' executor, pace and clock.
    explicit Headless(SessionOptions options, ImVec2 size = {1280, 800}, gui::Browser* browser = nullptr);
    Headless(const Headless&) = delete;
    Headless& operator=(const Headless&) = delete;
    ~Headless() override;

    // Receives the milliseconds of CPU time that our code took in each frame.
    std::function<void(double)> on_frame;

    std::function<void(std::string_view)> on_slow_work = [](std::string_view what) {
        FAIL_CHECK("in a frame: ", what);
    };

    SerialExecutor& executor() { return *executor_; }
    gui::App& app() { return *app_; }
    Session& session() { return app_->session(); }
    gui::Navigator& navigator() { return app_->navigator(); }
    // As a club player has it.
    void use_the_full_view();
    void frame(gui::Mirror* mirror = nullptr);
    // One frame as a page gets it.
    std::vector<gui::Element> mirrored(std::optional<gui::Deed> deed = {});
    void settle();
    void hover(const std::string& target);
    void press(ImGuiKey key, ImGuiKey modifier = ImGuiKey_None);
    // By Tab and Enter alone.
    void reach(const std::string& target);
    void type(const std::string& text);
    // In the file picker, under the name that it suggests.
    void save_in(const Path& folder);
    // In the file picker too. For a folder, all that is in it.
    void pick_file(const Path& path);

    void stroke(gui::Vec from, gui::Vec to) override;

private:
    std::shared_ptr<const Language> spoken_before_ = spoken_language();
    std::shared_ptr<SerialExecutor> executor_ = std::make_shared<SerialExecutor>();
    std::unique_ptr<gui::App> app_;
};

}  // namespace millwright::testing
