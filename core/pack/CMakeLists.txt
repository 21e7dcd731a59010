catscope_add_module(pack DEPENDS model serialization PRIVATE ZLIB::ZLIB)
