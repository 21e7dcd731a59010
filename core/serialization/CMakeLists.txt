catscope_add_module(serialization DEPENDS io math PRIVATE external::hwy external::msgpack external::rapidjson)
