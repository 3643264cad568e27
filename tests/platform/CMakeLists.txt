parlour_tests("app_platform_desktop;views_input" keys)
parlour_tests(app_storage folders)
parlour_tests(app_launch locale)

get_test_property(locale ENVIRONMENT environment)
add_test(NAME locale@ar_EG COMMAND locale_test theSystemsLocaleGivesOneKindOfDigit)
set_property(TEST locale@ar_EG PROPERTY ENVIRONMENT ${environment} LC_ALL=ar_EG.UTF-8)
