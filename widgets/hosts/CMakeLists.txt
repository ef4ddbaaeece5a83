target_sources(stepwatch_widgets PRIVATE
    host_profile_dialog.cpp
    host_report_view.cpp
    link_bar.cpp
    login_dialog.cpp
    remote_folder_dialog.cpp
)
