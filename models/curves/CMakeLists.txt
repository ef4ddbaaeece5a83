target_sources(stepwatch_models PRIVATE
    curve_worker.cpp
    formula.cpp
    recipe.cpp
    track.cpp
)
