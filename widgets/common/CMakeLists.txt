target_sources(stepwatch_widgets PRIVATE
    labels.cpp
    theme.cpp
)
