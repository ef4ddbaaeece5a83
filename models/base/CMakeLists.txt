target_sources(stepwatch_models PRIVATE
    home.cpp
    logging.cpp
    name_filter.cpp
    natural_order.cpp
    paths.cpp
)
