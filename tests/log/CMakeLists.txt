gpuwiz_add_suite(gpuwiz-tests LineDecoderTest line_decoder_test.cpp)
gpuwiz_add_suite(gpuwiz-tests LineStyleTest line_style_test.cpp)
