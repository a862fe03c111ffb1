gpuwiz_add_suite(gpuwiz-tests LanguageTest language_test.cpp)

if(NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 3.9 COMPONENTS Interpreter)
    add_test(NAME TranslationsAreComplete
             COMMAND "${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/resources/translations/update.py"
                     --check --lupdate "${GPUWIZ_LUPDATE}")
    add_test(NAME TranslationCheckFindsFaults
             COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/check_test.py" "${GPUWIZ_LUPDATE}")
    if(NOT Python3_FOUND OR NOT GPUWIZ_LUPDATE)
        set_tests_properties(TranslationsAreComplete TranslationCheckFindsFaults PROPERTIES DISABLED ON)
    endif()
endif()
