# Copies the licence texts of the conda package with that record into a folder of its own below LICENCES, and adds a
# line about it to the variable that INDEX_VARIABLE names.
function(millwright_copy_licence record licences index_variable)
    file(READ "${record}" text)
    foreach(key name version license extracted_package_dir)
        string(JSON ${key} ERROR_VARIABLE missing GET "${text}" ${key})
    endforeach()
    set(${index_variable} "${${index_variable}}${name} ${version}: ${license}\n" PARENT_SCOPE)
    if(EXISTS "${extracted_package_dir}/info/licenses")
        file(INSTALL "${extracted_package_dir}/info/licenses/" DESTINATION "${licences}/${name}")
    elseif(NOT license MATCHES "blessing|GCC-exception") # neither asks for a notice
        message(FATAL_ERROR "No licence text for ${name} (${license}) in the package cache. Install the environment again.")
    endif()
endfunction()
