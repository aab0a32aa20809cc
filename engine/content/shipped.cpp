#include "content/shipped.hpp"

namespace millwright {

Content read_shipped(const Path& content_folder, Extent extent) {
    const Path lessons = content_folder / "lessons";
    std::vector<Path> paths{lessons};
    if (extent == Extent::all) paths.push_back(content_folder / "puzzles");
    if (extent == Extent::openings) paths = json_files_in(lessons / "openings");
    if (extent == Extent::course) {
        std::vector<Path> files = json_files_in(lessons);
        std::erase_if(files, [](const Path& file) { return file.parent_path().filename() == "openings"; });
        if (!files.empty()) paths = std::move(files);  // else the folder's name gives the fault
    }
    return Content::load(paths, Content::Source::shipped);
}

}  // namespace millwright
