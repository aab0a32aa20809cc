#include "language/overlay.hpp"

#include <ranges>

#include "notation/notation.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

// Where the texts of one passage are kept.
struct Places {
    std::string id;
    std::vector<std::pair<std::string, std::string*>> texts;
    std::vector<std::string>* other_names = nullptr;

    Passage passage() const {
        Passage english{id};
        for (const auto& [name, text] : texts)
            if (!text->empty()) english.texts.emplace_back(name, *text);
        if (other_names && !other_names->empty())
            english.texts.emplace_back(other_names_text, joined(*other_names, ", "));
        return english;
    }

    void overlay(const Language& language) const {
        const Passage* translation = language.translation_of(passage());
        const auto is_covered = [&](const auto& text) { return text.second->empty() || translation->find(text.first); };
        if (!translation || !std::ranges::all_of(texts, is_covered)) return;
        for (const auto& [name, text] : texts)
            if (!text->empty()) *text = *translation->find(name);
        if (!other_names) return;
        other_names->clear();
        if (const std::string* names = translation->find(other_names_text))
            for (const auto name : *names | std::views::split(std::string_view(", ")))
                other_names->emplace_back(std::string_view(name));
    }
};

Places places_in(Step& step, std::string id) {
    Places places{
        std::move(id), {{"title", &step.title}, {"text", &step.text}, {"task", &step.task}}, &step.other_names};
    if (auto* choice = std::get_if<ChoiceGoal>(&step.goal))
        for (int number = 1; Option& option : choice->options) {
            places.texts.emplace_back("option." + std::to_string(number), &option.text);
            places.texts.emplace_back("reply." + std::to_string(number++), &option.reply);
        }
    places.texts.emplace_back("hint", &step.hint);
    places.texts.emplace_back("success", &step.success);
    for (int number = 1; WrongMoves& wrong : step.wrong)
        places.texts.emplace_back("wrong." + std::to_string(number++), &wrong.text);
    return places;
}

// The visitor also gets the file that they come from, if there is just one.
void for_each_passage(Content& content, const std::function<void(const Places&, const std::string&)>& visit) {
    for (auto* lessons : {&content.lessons, &content.references})
        for (Lesson& lesson : *lessons) {
            const std::string id = "lesson/" + lesson.id;
            if (!lesson.is_reference()) visit({"chapter/" + lesson.chapter, {{"title", &lesson.chapter}}}, "");
            visit({id, {{"title", &lesson.title}, {"summary", &lesson.summary}}}, lesson.file);
            for (int number = 1; Step& step : lesson.steps)
                visit(places_in(step, id + "/" + std::to_string(number++)), lesson.file);
        }
    for (OpeningLine& line : content.book.lines_to_reword())
        if (!line.name.empty() || !line.idea.empty())
            visit({"opening/" + line.id, {{"name", &line.name}, {"idea", &line.idea}}}, line.file);
    for (OpeningIdea& idea : content.book.ideas_to_reword())
        visit({"opening-idea/" + idea.id, {{"text", &idea.text}}}, idea.file);
    for (OpeningName* opening : content.book.names_to_reword())
        visit({"opening-name/" + opening->name, {{"name", &opening->name}}}, "");
}

}  // namespace

std::vector<Original> originals_of(Content content, const Path& content_folder) {
    std::vector<Original> originals;
    for (const Passage& sentence : english()->sentences | std::views::values)
        originals.push_back({sentence, "sentences.json"});
    std::set<std::string> seen;
    for_each_passage(content, [&](const Places& places, const std::string& file) {
        if (seen.insert(places.id).second)
            originals.push_back({places.passage(), file.empty() ? Path("lessons") / "names.json"
                                                                : Path(file).lexically_relative(content_folder)});
    });
    return originals;
}

Content translated(Content content, const Language& language) {
    if (language.passages.empty()) return content;
    for_each_passage(content, [&](const Places& places, const std::string&) { places.overlay(language); });
    for (Lesson& reference : content.references) {
        if (reference.kind != LessonKind::glossary) continue;
        // Steps are large and titles slow to compare, so each is moved and spelt out once.
        std::multimap<std::string, Step> entries;
        for (Step& entry : reference.steps) {
            std::string key = without_accents(entry.title);
            entries.emplace(std::move(key), std::move(entry));
        }
        reference.steps.assign_range(entries | std::views::values | std::views::as_rvalue);
    }
    return content;
}

}  // namespace millwright
