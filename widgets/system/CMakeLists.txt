target_sources(stepwatch_widgets PRIVATE
    system_view.cpp
)
