target_sources(stepwatch_models PRIVATE
    home.cpp
    logging.cpp
    natural_order.cpp
    paths.cpp
)
