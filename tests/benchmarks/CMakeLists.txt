add_executable(write_workload write_workload.cpp)
target_link_libraries(write_workload PRIVATE stepwatch_test_support)

add_executable(window_benchmark window/bench.cpp window/drawing.cpp window/live.cpp window/main.cpp
               window/watching.cpp)
target_link_libraries(window_benchmark PRIVATE stepwatch_app stepwatch_test_support QCustomPlotQt6::QCustomPlotQt6
                      Qt6::PrintSupport)

add_executable(remote_benchmark remote_benchmark.cpp)
target_link_libraries(remote_benchmark PRIVATE stepwatch_test_support)
add_dependencies(remote_benchmark write_workload)
