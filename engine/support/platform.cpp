#include "support/platform.hpp"

#include <cstdlib>

namespace millwright {

std::optional<Path> path_variable(const char* name) {
    const char* value = std::getenv(name);
    if (!value || !*value) return std::nullopt;
    return Path(value);
}

Path data_folder() { return path_variable("MILLWRIGHT_HOME").value_or(usual_data_folder()); }

Path content_folder() { return installation_folder() / "share" / "millwright"; }

Path shared_tables_folder() {
    std::error_code ignored;
    const auto named = path_variable("MILLWRIGHT_TABLES");
    // The variable may as well name the folder above, such as a teacher's data folder.
    const std::vector<Path> parents = named ? std::vector{*named} : std::vector{program_folder(), content_folder()};
    for (const Path& parent : parents)
        if (std::filesystem::is_directory(parent / "tables", ignored)) return parent / "tables";
    return named.value_or(Path());
}

}  // namespace millwright
