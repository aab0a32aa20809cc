#include "browser/page.hpp"

#include <format>

#include "text/language.hpp"

namespace millwright::browser {

void Page::hear(const Message& surroundings) {
    size_ = {surroundings.at("width"), surroundings.at("height")};
    display_ = {.density = surroundings.at("density"),
                .scheme = scheme_names.find(surroundings.at("scheme").get<std::string>()).value(),
                .wants_little_motion = surroundings.at("still")};
    keeping_ = gui::keeping_names.find(surroundings.at("keeping").get<std::string>()).value();
    should_warn_ = surroundings.at("warns");
    voices_ = surroundings.at("voices");
}

void Page::choose_files(bool several) { call({{"type", "choose-files"}, {"several", several}}); }

// The present folder is the one that the script empties, so a message names the file and no more.
Path Page::download_named(const std::string& name) { return path_of(name).filename(); }

void Page::copy_link(gui::LinkKind kind, const std::string& text) {
    call({{"type", "copy-link"}, {"kind", gui::link_names[kind]}, {"text", text}});
}

void Page::ask_for_lasting_storage() {
    if (!std::exchange(has_asked_for_storage_, true)) call({{"type", "keep"}});
}

void Page::dismiss_warning() {
    should_warn_ = false;
    call({{"type", "warned"}});
}

bool Page::has_a_voice() const {
    const std::string& code = spoken_language()->code;
    return std::ranges::contains(voices_, code.substr(0, code.find('_')));
}

void connect_the_clipboard() {
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        call({{"type", "copy"}, {"text", text}});
    };
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        static std::string text;
        text = call({{"type", "read-clipboard"}});
        return text.c_str();
    };
}

Message to_message(const gui::Element& element) {
    const gui::Rect& place = element.place;
    Message message{{"role", gui::role_names[element.role]},
                    {"id", element.id},
                    {"name", element.name},
                    {"label", element.label},
                    {"place", {std::lround(place.x), std::lround(place.y), std::lround(place.w), std::lround(place.h)}},
                    {"enabled", element.is_enabled},
                    {"stop", element.is_tab_stop},
                    {"on", element.is_on},
                    {"spoken", element.is_spoken}};
    if (element.role == gui::Role::field)
        message["field"] = {{"value", element.value},
                            {"lines", element.has_many_lines},
                            {"secret", element.is_secret},
                            {"focus", element.takes_focus},
                            {"hint", element.shows_its_label ? element.label : ""}};
    return message;
}

Message colours_of(const gui::Palette& palette) {
    const auto in_css = [](gui::Colour colour) { return std::format("#{:06x}", colour.rgb); };
    return {{"page", in_css(palette.page)},
            {"text", in_css(palette.text)},
            {"secondary", in_css(palette.secondary)},
            {"accent", in_css(palette.accent)}};
}

}  // namespace millwright::browser
