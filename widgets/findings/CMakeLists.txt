target_sources(stepwatch_widgets PRIVATE
    finding_delegate.cpp
    finding_style.cpp
    findings_panel.cpp
    rules_dialog.cpp
)
