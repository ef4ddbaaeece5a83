target_sources(stepwatch_widgets PRIVATE
    profile_view.cpp
    python_page.cpp
    span_view.cpp
    steps_page.cpp
    timeline_page.cpp
)
