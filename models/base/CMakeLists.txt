target_sources(stepwatch_models PRIVATE
    home.cpp
    logging.cpp
)
