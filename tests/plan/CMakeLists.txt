gpuwiz_add_suite(gpuwiz-tests ChooserTest chooser_test.cpp)
gpuwiz_add_suite(gpuwiz-tests PlannerTest planner_test.cpp)
gpuwiz_add_suite(gpuwiz-tests ExportTest export_test.cpp LABELS real)
gpuwiz_add_suite(gpuwiz-tests ChooserRealityTest chooser_reality_test.cpp LABELS real slow TIMEOUT 3600)
