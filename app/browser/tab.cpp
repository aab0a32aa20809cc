#include "browser/tab.hpp"

#include <imgui_impl_opengl3.h>

#include "browser/input.hpp"
#include "gui/navigation/routes.hpp"
#include "support/thread_pool.hpp"
#include "support/web/room.hpp"
#include "text/language.hpp"

namespace millwright::browser {
namespace {

constexpr Milliseconds attention{250}, slow_frame{60}, slow_paint{700};

constexpr auto deed_names = names_of<gui::Deed::Kind>("press", "reveal", "edit", "submit");

// 0 while a texture waits to be made or changed.
std::size_t fingerprint_of(const ImDrawData& data) {
    if (std::ranges::any_of(*data.Textures,
                            [](const ImTextureData* each) { return each->Status != ImTextureStatus_OK; }))
        return 0;
    std::size_t sum = 1;
    const auto add = [&](const auto& items) {
        sum = 31 * sum + std::hash<std::string_view>()({reinterpret_cast<const char*>(items.Data),
                                                        static_cast<std::size_t>(items.size_in_bytes())});
    };
    for (const ImDrawList* list : data.CmdLists) {
        add(list->VtxBuffer);
        add(list->CmdBuffer);
    }
    return sum;
}

void play(gui::Sound sound) {
    const std::vector<float> samples = gui::samples_of(sound);
    call({{"type", "play"},
          {"from", address_of(samples.data())},
          {"count", samples.size()},
          {"rate", gui::sample_rate}});
}

}  // namespace

Tab::Tab(const Message& start)
    : tables_(std::make_shared<SiteTables>(start.at("tables"), start.at("piece"))), startup_(options_for(start)) {}

SessionOptions Tab::options_for(const Message& start) {
    const std::uint64_t memory = start.at("memory");
    set_available_memory(memory);
    set_available_disk(start.at("disk"));
    return {.data_folder = data_folder(),
            .content_folder = start.at("content").get<std::string>(),
            .executor = make_thread_pool(wake),
            .table_use = start.at("phone") ? TableUse::on_request : TableUse::by_itself,
            .table_host = tables_,
            .can_solve = memory > 0,
            .watches_files = false,
            .surveys = true,
            .system_language = start.at("language"),
            .read_shipped = [puzzles = puzzles_.get_future().share()](const Path& folder, Extent extent) {
                if (extent != Extent::course) puzzles.wait();
                return read_shipped(folder, extent);
            }};
}

void Tab::receive(Message message) {
    const std::string type = message.at("type");
    received_ = message.value("number", received_);
    if (message.contains("number")) last_input_ = std::chrono::steady_clock::now();
    if (type == "surroundings") picture_ = 0;
    if (type == "surroundings")
        page_.hear(message);
    else if (type == "connection")
        tables_->hear_of_the_connection(message);
    else if (type == "fetched")
        tables_->hear_of_a_fetch(message);
    else if (type == "room")
        set_available_disk(message.at("disk"));
    else if (type == "puzzles")
        puzzles_.set_value();
    else if (type == "link")
        link_ = std::move(message);
    else if (!take_input(message))
        requests_.push_back(std::move(message));
}

bool Tab::carry_out(const Message& message) {
    gui::Navigator& navigator = app_->navigator();
    gui::Screen& screen = navigator.pages().in_view();
    const std::string type = message.at("type");
    if (type == "deed") {
        const gui::Deed deed{deed_names.find(message.at("kind").get<std::string>()).value(), message.at("id"),
                             message.at("text")};
        // A frame takes one, but of what is typed only the latest counts.
        const bool replaces_it = deed.kind == gui::Deed::Kind::edit && mirror_.is(deed.kind, deed.id);
        if (mirror_.deed && !replaces_it) return false;
        mirror_.deed = deed;
    } else if (type == "back") {
        trail_.go_back(navigator);
        navigator.apply();
        trail_.follow(navigator.pages());
    } else if (type == "own-content") {
        app_->session().content_keeper().start_loading();
    } else if (type == "files") {
        std::vector<Path> files;
        for (const Message& name : message.at("paths")) files.push_back(path_of(name.get<std::string>()));
        if (!screen.take_files(files) && !screen.is_modal()) gui::import_files(navigator, files);
    } else if (type == "paste" && !screen.is_modal()) {
        gui::paste(navigator, message.at("text"));
    }
    return true;
}

void Tab::carry_out_requests() {
    mirror_.deed.reset();
    while (!requests_.empty() && carry_out(requests_.front())) requests_.pop_front();
    // It may name a puzzle, and is for whoever turns out to be learning.
    const bool is_ready = !app_->session().thinking() && !app_->navigator().pages().in_view().is_modal();
    if (!link_ || (!is_ready && link_->at("kind") != "position")) return;
    gui::open_link(app_->navigator(), link_->at("kind").get<std::string>(), link_->at("text"));
    link_.reset();
}

void Tab::report() {
    Message elements = Message::array();
    for (const gui::Element& element : mirror_.elements()) elements.push_back(to_message(element));
    const gui::PageInfo& page = gui::info_of(app_->navigator().pages().page());
    Message now{{"type", "frame"},
                {"page", page.name},
                {"title", say(page.title)},
                {"language", spoken_language()->code},
                {"colours", colours_of(gui::palette_of(app_->colour_scheme()))},
                {"scale", app_->text_scale()},
                {"elements", std::move(elements)},
                {"move", mirror_.last_move},
                {"aloud", app_->session().profile().settings.get().read_aloud},
                {"hand", ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand},
                {"steps", trail_.steps()},
                {"heard", heard_},
                {"working", app_->session().has_work_to_finish()},
                {"settled", !app_->wants_frame() && !app_->thinking() && requests_.empty() && !link_}};
    if (now != reported_) call(reported_ = std::move(now));
}

// While only the jobs' results come in, showing each at once would take time from the jobs.
bool Tab::can_go_slow(Instant now) {
    const bool is_at_work = app_->thinking() || app_->session().leading_keeper().under_way();
    return is_at_work && !app_->is_moving() && now > last_input_ + attention;
}

// Most frames show nothing new, and the canvas keeps its picture. Returns false if a new one is held back.
bool Tab::paint(Instant now) {
    const std::size_t picture = fingerprint_of(*ImGui::GetDrawData());
    if (picture != 0 && picture == picture_) return true;
    if (picture != 0 && picture_ != 0 && can_go_slow(now) && now < last_paint_ + slow_paint) return false;
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    picture_ = picture;
    last_paint_ = now;
    return true;
}

std::optional<Milliseconds> Tab::frame() {
    if (!app_) {
        auto ready = startup_.take();
        if (!ready) return std::nullopt;
        app_.emplace(*std::move(ready), &page_);
    }
    const Instant now = std::chrono::steady_clock::now();
    if (picture_ != 0 && can_go_slow(now) && now < last_frame_ + slow_frame)
        return std::chrono::ceil<Milliseconds>(last_frame_ + slow_frame - now);
    // What a deed leads to is shown a frame later.
    if (requests_.empty()) heard_ = received_;
    carry_out_requests();
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = std::max(1e-4F, std::chrono::duration<float>(now - std::exchange(last_frame_, now)).count());
    io.DisplaySize = page_.size();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    app_->frame(page_.display(), nullptr, &mirror_);
    ImGui::Render();
    const bool is_shown = paint(now);
    trail_.follow(app_->navigator().pages());
    for (const gui::Sound sound : app_->sounds()) play(sound);
    report();
    if (app_->wants_frame() || heard_ != received_) return Milliseconds(0);
    if (is_shown) return std::nullopt;
    return std::chrono::ceil<Milliseconds>(last_paint_ + slow_paint - now);
}

}  // namespace millwright::browser
