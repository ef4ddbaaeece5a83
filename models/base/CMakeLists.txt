target_sources(stepwatch_models PRIVATE
    background.cpp
    computing_pool.cpp
    database.cpp
    home.cpp
    logging.cpp
    memory.cpp
    name_filter.cpp
    natural_order.cpp
    paths.cpp
    secrets.cpp
    text_difference.cpp
)
