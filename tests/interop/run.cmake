# Runs one file of comparisons with the Python that tests/interop/install_peers has set up.
if("$ENV{CATSCOPE_PEERS}" STREQUAL "")
    message("No MedCAT to compare with: CATSCOPE_PEERS is not set")
    return()
endif()
set(ENV{PYTHONHASHSEED} 0) # MedCAT breaks some ties by hash order.
set(ENV{OMP_NUM_THREADS} 1) # Idle threads spin, and slow the test that runs beside this one.
execute_process(COMMAND $ENV{CATSCOPE_PEERS}/current/bin/python -m pytest -q -p no:cacheprovider --tb=short --show-capture=no ${FILE}
    COMMAND_ERROR_IS_FATAL ANY)
