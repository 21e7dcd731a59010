catscope_add_module(io DEPENDS base PUBLIC ${CATSCOPE_KARCHIVE} PRIVATE external::csv external::isal external::zip)
