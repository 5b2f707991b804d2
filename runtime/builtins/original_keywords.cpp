#include "runtime/builtins/original_keywords.hpp"

#include <array>
#include <vector>

namespace pano {
namespace {

struct KeywordGroup {
    Area area;
    KeywordKind kind;
    /// Each is followed by a space.
    std::string_view names;
};

constexpr std::array keyword_groups{
    KeywordGroup{Area::core, KeywordKind::command, "chain error_english error_french trace_off trace_on "},
    KeywordGroup{Area::core, KeywordKind::directive, "#include "},
    KeywordGroup{Area::core, KeywordKind::function, "label variable "},
    KeywordGroup{Area::core, KeywordKind::logical_operator, "and not or "},
    KeywordGroup{Area::core, KeywordKind::statement,
                 "case data dim dim_local else end end_fnc end_if end_select end_sub end_while exit_fnc "
                 "exit_for exit_repeat exit_sub exit_while fnc for free gosub goto if label next "
                 "off_error_goto on_error_goto read rem repeat restore restore_label result return "
                 "select step stop sub terminate then to until while "},
    KeywordGroup{Area::core, KeywordKind::variable,
                 "error_line error_number error_type$ number_current_line number_variables "},
    KeywordGroup{Area::math, KeywordKind::command, "degrees radians "},
    KeywordGroup{Area::math, KeywordKind::function,
                 "abs acos asin atn bin_and bin_or bin_xor cos degree_to_radian even exp frac hcos hex "
                 "hex$ hsin htan int log log10 log2 max min mod odd power radian_to_degree rnd sgn sin "
                 "sqr tan wrap_value "},
    KeywordGroup{Area::math, KeywordKind::variable, "pi "},
    KeywordGroup{Area::string, KeywordKind::command, "separator_is_comma separator_is_point "},
    KeywordGroup{Area::string, KeywordKind::function,
                 "asc chr$ insert$ instr instr_last instr_pos instr_right left$ len lower$ ltrim$ mid$ "
                 "numeric reverse$ right$ right_pos$ rtrim$ str$ string$ trim$ upper$ val "},
    KeywordGroup{Area::time, KeywordKind::command, "pause wait "},
    KeywordGroup{Area::time, KeywordKind::variable,
                 "date$ date_day date_month date_year number_ticks time$ time_hour time_minute "
                 "time_second "},
    KeywordGroup{Area::console, KeywordKind::command,
                 "beep beep_error beep_exclamation beep_information beep_question cls input "
                 "input_mark_off input_mark_on input_redo_off input_redo_on input_source_is "
                 "input_visible_off input_visible_on message print print_locate print_target_is "
                 "print_x_locate print_y_locate "},
    KeywordGroup{Area::console, KeywordKind::function,
                 "message_confirmation_ok message_confirmation_yes_no message_error_ok "
                 "message_error_yes_no message_information_ok message_information_yes_no message_input "
                 "message_input$ message_warning_ok message_warning_yes_no "},
    KeywordGroup{Area::console, KeywordKind::variable,
                 "inkey$ message_text$ number_input_source number_print_target "},
    KeywordGroup{Area::draw, KeywordKind::command,
                 "2d_arc 2d_circle 2d_clear 2d_ellipse 2d_fill_color 2d_fill_cross "
                 "2d_fill_diagonal_cross 2d_fill_diagonal_down 2d_fill_diagonal_up 2d_fill_horizontal "
                 "2d_fill_off 2d_fill_on 2d_fill_solid 2d_fill_vertical 2d_flood 2d_image_copy "
                 "2d_image_paste 2d_line 2d_pen_color 2d_pen_dash 2d_pen_dash_dot 2d_pen_dash_dot_dot "
                 "2d_pen_dot 2d_pen_solid 2d_pen_width 2d_point 2d_poly_from 2d_poly_to 2d_rectangle "
                 "2d_target_is brightness contrast file_load file_save gamma image stretch_off "
                 "stretch_on "},
    KeywordGroup{Area::draw, KeywordKind::function, "color_pixel_blue color_pixel_green color_pixel_red "},
    KeywordGroup{Area::draw, KeywordKind::variable, "number_2d_target "},
    KeywordGroup{Area::window, KeywordKind::command,
                 "active application_title border_hide border_normal border_small caption color "
                 "command_target_is create_hide create_show cursor_arrow cursor_beam cursor_cross "
                 "cursor_default cursor_help cursor_hide cursor_hourglass cursor_noparking cursor_point "
                 "delete delete_all display font_bold font_bold_off font_color font_italic "
                 "font_italic_off font_name font_names_add font_names_load font_size font_strike "
                 "font_strike_off font_underline font_underline_off form full_space height hide hide_all "
                 "hint hint_hide inactive left maximize minimize normal parent picture set_focus show "
                 "show_all show_modal to_background to_foreground top width "},
    KeywordGroup{Area::window, KeywordKind::function,
                 "active caption$ height height_client hide inactive left object_exists object_internal "
                 "object_type parent show text_height text_width top width width_client "},
    KeywordGroup{Area::window, KeywordKind::variable,
                 "number_command_target number_objects screen_x screen_y "},
    KeywordGroup{Area::input, KeywordKind::function,
                 "clicked double_clicked mouse_left_down mouse_left_up mouse_right_down mouse_right_up "
                 "mouse_x_left_down mouse_x_left_up mouse_x_position mouse_x_right_down mouse_x_right_up "
                 "mouse_y_left_down mouse_y_left_up mouse_y_position mouse_y_right_down mouse_y_right_up "},
    KeywordGroup{Area::input, KeywordKind::variable,
                 "key_down_code key_down_special key_up_code key_up_special scancode "},
    KeywordGroup{Area::event, KeywordKind::command,
                 "close_active close_inactive off_activate off_change off_click off_close "
                 "off_double_click off_key_down off_key_up off_mouse_down off_mouse_move off_mouse_up "
                 "off_move off_resize off_show on_activate on_change on_click on_close on_double_click "
                 "on_key_down on_key_up on_mouse_down on_mouse_move on_mouse_up on_move on_resize "
                 "on_show on_timer timer timer_interval timer_off timer_off_all timer_on trigger_click "
                 "trigger_key_down trigger_key_up "},
    KeywordGroup{Area::event, KeywordKind::variable,
                 "number_activate number_change number_click number_double_click number_events "
                 "number_key_down number_key_up number_mouse_down number_mouse_move number_mouse_up "
                 "number_show "},
    KeywordGroup{Area::sprite, KeywordKind::command,
                 "scene2d snapshot sprite sprite_brightness sprite_contrast sprite_create_hide "
                 "sprite_create_show sprite_delete sprite_delete_all sprite_file_load sprite_gamma "
                 "sprite_hide sprite_hide_all sprite_image_load sprite_position sprite_scale sprite_show "
                 "sprite_show_all sprite_target_is sprite_text sprite_x_position sprite_x_scale "
                 "sprite_y_position sprite_y_scale "},
    KeywordGroup{Area::sprite, KeywordKind::function, "sprite_exists sprite_x_position sprite_y_position "},
    KeywordGroup{Area::sprite, KeywordKind::variable, "number_sprite_target number_sprites "},
    KeywordGroup{Area::sound, KeywordKind::command,
                 "midi_instrument midi_off midi_on midi_play midi_volume play play_wait sound "},
    KeywordGroup{Area::file, KeywordKind::command,
                 "dir_change dir_make dir_remove file_close file_copy file_delete file_find_close "
                 "file_move file_open_append file_open_read file_open_write file_read file_read_only "
                 "file_read_only_off file_readbuf file_readln file_rename file_write file_writebuf "
                 "file_writeln filebin_block_read filebin_block_write filebin_close filebin_hexa_read "
                 "filebin_hexa_write filebin_open_read filebin_open_write filebin_position filebin_read "
                 "filebin_write rmdir "},
    KeywordGroup{Area::file, KeywordKind::function,
                 "dir_exists file_eof file_exists file_extract_disk$ file_extract_extension$ "
                 "file_extract_name$ file_extract_path$ file_readln$ filebin_hexa_read$ filebin_pos "
                 "filebin_read filebin_size "},
    KeywordGroup{Area::file, KeywordKind::variable, "dir_current$ file_find_first$ file_find_next$ "},
    KeywordGroup{Area::widget, KeywordKind::command,
                 "alpha bar_both bar_horizontal bar_none bar_vertical button button_picture "
                 "button_picture_target_is_object button_picture_target_is_picture caret_position chart "
                 "chart_bar chart_line chart_point check checked_menu clear combo container "
                 "container_option container_tab content_copy digit1 dir_dialog dlist drop_down edit "
                 "file_add file_dialog filter grid grid_clear grid_column grid_column_delete "
                 "grid_column_fixed grid_column_insert grid_column_sizing_off grid_column_sizing_on "
                 "grid_column_width grid_fixed_color grid_load grid_one_column_width grid_one_row_height "
                 "grid_row grid_row_delete grid_row_fixed grid_row_height grid_row_insert "
                 "grid_row_sizing_off grid_row_sizing_on grid_save grid_write horizontal hviewer "
                 "item_add item_delete item_insert item_select led1 list main_menu main_menu_pop "
                 "mark_off mark_on max memo memo_rich min open_dialog open_dialog_pic option panel "
                 "picture_bottom picture_left picture_right picture_top position progress_bar "
                 "save_dialog save_dialog_pic scroll_bar secret_off secret_on select_delete select_text "
                 "shape shape_circle shape_ellipse shape_rectangle shape_rectangle_rounded shape_square "
                 "shape_square_rounded sort sort_off sort_on spin sub_menu switch1 synedit "
                 "synedit_target_is_comment synedit_target_is_gutter synedit_target_is_keyword "
                 "synedit_target_is_object synedit_target_is_string tab text text_delete text_insert "
                 "track_bar vertical "},
    KeywordGroup{Area::widget, KeywordKind::function,
                 "caret_position caret_x_position caret_y_position checked checked_option count "
                 "file_name$ find grid_column grid_column_fixed grid_column_width grid_one_column_width "
                 "grid_one_row_height grid_read$ grid_row grid_row_fixed grid_row_height "
                 "grid_x_to_column grid_y_to_row item_index item_index$ item_read$ position replace "
                 "select_read$ text$ "},
    KeywordGroup{Area::system, KeywordKind::command,
                 "archiver_add archiver_extract archiver_off archiver_on clipboard_copy clipboard_cut "
                 "clipboard_paste clipboard_string_copy execute execute_wait mail_send peek_normal "
                 "peek_reverse poke poke16 poke32 poke_normal poke_reverse "},
    KeywordGroup{Area::system, KeywordKind::function, "adr adr1 adr2 adr3 param_value$ peek peek16 peek32 "},
    KeywordGroup{Area::system, KeywordKind::variable,
                 "clipboard_string_paste$ environment$ param_number system$ version$ "},
    KeywordGroup{Area::scene3d, KeywordKind::command,
                 "3d_actor 3d_box 3d_chain 3d_chain_break 3d_collision_as_cube 3d_collision_as_ellipsoid "
                 "3d_collision_as_faces 3d_collision_as_point 3d_collision_as_sphere 3d_color 3d_cone "
                 "3d_cube 3d_cylinder 3d_delete 3d_delete_all 3d_dodecahedron 3d_hide 3d_image_texture "
                 "3d_line 3d_line_width 3d_load_object 3d_load_texture 3d_load_texture_back "
                 "3d_load_texture_bottom 3d_load_texture_front 3d_load_texture_left "
                 "3d_load_texture_right 3d_load_texture_top 3d_mesh 3d_move 3d_plane 3d_point_object "
                 "3d_position 3d_rotate 3d_scale 3d_show 3d_skybox 3d_sphere 3d_target_is 3d_teapot "
                 "3d_text 3d_text_change 3d_torus 3d_transparent 3d_u_tile 3d_v_tile 3d_x_position "
                 "3d_x_rotate 3d_x_scale 3d_y_position 3d_y_rotate 3d_y_scale 3d_z_position 3d_z_rotate "
                 "3d_z_scale axes_hide axes_show cam_move cam_pitch cam_position cam_roll cam_turn "
                 "cam_x_position cam_y_position cam_z_position fog_color fog_distance_max "
                 "fog_distance_min fog_off fog_on light_position light_x_position light_y_position "
                 "light_z_position point_object point_position point_x_position point_y_position "
                 "point_z_position scene3d "},
    KeywordGroup{Area::scene3d, KeywordKind::function,
                 "o3d_collision o3d_object_exists o3d_object_type o3d_x_position o3d_x_rotate "
                 "o3d_x_scale o3d_y_position o3d_y_rotate o3d_y_scale o3d_z_position o3d_z_rotate "
                 "o3d_z_scale "},
    KeywordGroup{Area::scene3d, KeywordKind::variable, "number_3d_objects number_3d_target "},
    KeywordGroup{Area::windows, KeywordKind::command,
                 "dll_off dll_on excel_file_close excel_file_new excel_file_open excel_start excel_stop "
                 "excel_write file_archive file_archive_off file_hide file_hide_off file_system "
                 "file_system_off movie off_user_event on_receive on_user_event parallel_off parallel_on "
                 "parallel_out serial serial_baudrate serial_close serial_databits serial_open "
                 "serial_parity serial_port serial_stopbits serial_write "},
    KeywordGroup{Area::windows, KeywordKind::function,
                 "disk_exists disk_kilo_free disk_kilo_size dll_call0 dll_call1 dll_call2 dll_call3 "
                 "dll_call4 dll_call5 dll_call6 excel_read$ handle handle_canvas handle_form "
                 "parallel_inp serial_port_exists serial_read$ "},
    KeywordGroup{Area::windows, KeywordKind::variable,
                 "handle_application user_event_lparam user_event_wparam "},
};

std::vector<OriginalKeyword> list_original_keywords() {
    std::vector<OriginalKeyword> keywords;
    for (auto [area, kind, names] : keyword_groups) {
        while (!names.empty()) {
            const std::size_t space = names.find(' ');
            keywords.push_back({names.substr(0, space), kind, area});
            names.remove_prefix(space + 1);
        }
    }
    return keywords;
}

} // namespace

std::span<const OriginalKeyword> original_keywords() {
    static const std::vector<OriginalKeyword> keywords = list_original_keywords();
    return keywords;
}

} // namespace pano
