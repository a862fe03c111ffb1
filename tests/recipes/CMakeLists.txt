target_sources(gpuwiz-tests PRIVATE checkout.cpp)
gpuwiz_add_suite(gpuwiz-tests RecipePlansTest recipe_plans_test.cpp)
gpuwiz_add_suite(gpuwiz-tests RecipeSourcesTest recipe_sources_test.cpp)
gpuwiz_add_suite(gpuwiz-tests RealSourcesTest real_sources_test.cpp LABELS slow)
