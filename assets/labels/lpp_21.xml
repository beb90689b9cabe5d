<document>
  <sentences docid="lpp_21">
    <amr id="lpp_1943.1042" order="1" />
    <amr id="lpp_1943.1043" order="2" />
    <amr id="lpp_1943.1044" order="3" />
    <amr id="lpp_1943.1045" order="4" />
    <amr id="lpp_1943.1046" order="5" />
    <amr id="lpp_1943.1047" order="6" />
    <amr id="lpp_1943.1048" order="7" />
    <amr id="lpp_1943.1049" order="8" />
    <amr id="lpp_1943.1050" order="9" />
    <amr id="lpp_1943.1051" order="10" />
    <amr id="lpp_1943.1052" order="11" />
    <amr id="lpp_1943.1053" order="12" />
    <amr id="lpp_1943.1054" order="13" />
    <amr id="lpp_1943.1055" order="14" />
    <amr id="lpp_1943.1056" order="15" />
    <amr id="lpp_1943.1057" order="16" />
    <amr id="lpp_1943.1058" order="17" />
    <amr id="lpp_1943.1059" order="18" />
    <amr id="lpp_1943.1060" order="19" />
    <amr id="lpp_1943.1061" order="20" />
    <amr id="lpp_1943.1062" order="21" />
    <amr id="lpp_1943.1063" order="22" />
    <amr id="lpp_1943.1064" order="23" />
    <amr id="lpp_1943.1065" order="24" />
    <amr id="lpp_1943.1066" order="25" />
    <amr id="lpp_1943.1067" order="26" />
    <amr id="lpp_1943.1068" order="27" />
    <amr id="lpp_1943.1069" order="28" />
    <amr id="lpp_1943.1070" order="29" />
    <amr id="lpp_1943.1071" order="30" />
    <amr id="lpp_1943.1072" order="31" />
    <amr id="lpp_1943.1073" order="32" />
    <amr id="lpp_1943.1074" order="33" />
    <amr id="lpp_1943.1075" order="34" />
    <amr id="lpp_1943.1076" order="35" />
    <amr id="lpp_1943.1077" order="36" />
    <amr id="lpp_1943.1078" order="37" />
    <amr id="lpp_1943.1079" order="38" />
    <amr id="lpp_1943.1080" order="39" />
    <amr id="lpp_1943.1081" order="40" />
    <amr id="lpp_1943.1082" order="41" />
    <amr id="lpp_1943.1083" order="42" />
    <amr id="lpp_1943.1084" order="43" />
    <amr id="lpp_1943.1085" order="44" />
    <amr id="lpp_1943.1086" order="45" />
    <amr id="lpp_1943.1087" order="46" />
    <amr id="lpp_1943.1088" order="47" />
    <amr id="lpp_1943.1089" order="48" />
    <amr id="lpp_1943.1090" order="49" />
    <amr id="lpp_1943.1091" order="50" />
    <amr id="lpp_1943.1092" order="51" />
    <amr id="lpp_1943.1093" order="52" />
    <amr id="lpp_1943.1094" order="53" />
    <amr id="lpp_1943.1095" order="54" />
    <amr id="lpp_1943.1096" order="55" />
    <amr id="lpp_1943.1097" order="56" />
    <amr id="lpp_1943.1098" order="57" />
    <amr id="lpp_1943.1099" order="58" />
    <amr id="lpp_1943.1100" order="59" />
    <amr id="lpp_1943.1101" order="60" />
    <amr id="lpp_1943.1102" order="61" />
    <amr id="lpp_1943.1103" order="62" />
    <amr id="lpp_1943.1104" order="63" />
    <amr id="lpp_1943.1105" order="64" />
    <amr id="lpp_1943.1106" order="65" />
    <amr id="lpp_1943.1107" order="66" />
    <amr id="lpp_1943.1108" order="67" />
    <amr id="lpp_1943.1109" order="68" />
    <amr id="lpp_1943.1110" order="69" />
    <amr id="lpp_1943.1111" order="70" />
    <amr id="lpp_1943.1112" order="71" />
    <amr id="lpp_1943.1113" order="72" />
    <amr id="lpp_1943.1114" order="73" />
    <amr id="lpp_1943.1115" order="74" />
    <amr id="lpp_1943.1116" order="75" />
    <amr id="lpp_1943.1117" order="76" />
    <amr id="lpp_1943.1118" order="77" />
    <amr id="lpp_1943.1119" order="78" />
    <amr id="lpp_1943.1120" order="79" />
    <amr id="lpp_1943.1121" order="80" />
    <amr id="lpp_1943.1122" order="81" />
    <amr id="lpp_1943.1123" order="82" />
    <amr id="lpp_1943.1124" order="83" />
    <amr id="lpp_1943.1125" order="84" />
    <amr id="lpp_1943.1126" order="85" />
    <amr id="lpp_1943.1127" order="86" />
    <amr id="lpp_1943.1128" order="87" />
    <amr id="lpp_1943.1129" order="88" />
    <amr id="lpp_1943.1130" order="89" />
    <amr id="lpp_1943.1131" order="90" />
    <amr id="lpp_1943.1132" order="91" />
    <amr id="lpp_1943.1133" order="92" />
    <amr id="lpp_1943.1134" order="93" />
    <amr id="lpp_1943.1135" order="94" />
    <amr id="lpp_1943.1136" order="95" />
    <amr id="lpp_1943.1137" order="96" />
    <amr id="lpp_1943.1138" order="97" />
    <amr id="lpp_1943.1139" order="98" />
    <amr id="lpp_1943.1140" order="99" />
    <amr id="lpp_1943.1141" order="100" />
    <amr id="lpp_1943.1142" order="101" />
    <amr id="lpp_1943.1143" order="102" />
    <amr id="lpp_1943.1144" order="103" />
    <amr id="lpp_1943.1145" order="104" />
    <amr id="lpp_1943.1146" order="105" />
    <amr id="lpp_1943.1147" order="106" />
    <amr id="lpp_1943.1148" order="107" />
    <amr id="lpp_1943.1149" order="108" />
    <amr id="lpp_1943.1150" order="109" />
    <amr id="lpp_1943.1151" order="110" />
    <amr id="lpp_1943.1152" order="111" />
    <amr id="lpp_1943.1153" order="112" />
    <amr id="lpp_1943.1154" order="113" />
    <amr id="lpp_1943.1155" order="114" />
    <amr id="lpp_1943.1156" order="115" />
    <amr id="lpp_1943.1157" order="116" />
    <amr id="lpp_1943.1158" order="117" />
    <amr id="lpp_1943.1159" order="118" />
    <amr id="lpp_1943.1160" order="119" />
    <amr id="lpp_1943.1161" order="120" />
    <amr id="lpp_1943.1162" order="121" />
    <amr id="lpp_1943.1163" order="122" />
    <amr id="lpp_1943.1164" order="123" />
    <amr id="lpp_1943.1165" order="124" />
    <amr id="lpp_1943.1166" order="125" />
    <amr id="lpp_1943.1167" order="126" />
    <amr id="lpp_1943.1168" order="127" />
    <amr id="lpp_1943.1169" order="128" />
    <amr id="lpp_1943.1170" order="129" />
    <amr id="lpp_1943.1171" order="130" />
    <amr id="lpp_1943.1172" order="131" />
    <amr id="lpp_1943.1173" order="132" />
    <amr id="lpp_1943.1174" order="133" />
    <amr id="lpp_1943.1175" order="134" />
    <amr id="lpp_1943.1176" order="135" />
    <amr id="lpp_1943.1177" order="136" />
    <amr id="lpp_1943.1178" order="137" />
    <amr id="lpp_1943.1179" order="138" />
    <amr id="lpp_1943.1180" order="139" />
    <amr id="lpp_1943.1181" order="140" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1043" variable="f" concept="fox" />
        <mention id="lpp_1943.1044" variable="f" concept="fox" />
        <mention id="lpp_1943.1046" variable="v" concept="voice" />
        <mention id="lpp_1943.1046" variable="i" concept="i" />
        <mention id="lpp_1943.1047" variable="y2" concept="you" />
        <mention id="lpp_1943.1048" variable="f" concept="fox" />
        <implicitrole id="lpp_1943.1049" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="lpp_1943.1049" parentvariable="p3" parentconcept="play-01" argument="ARG0" />
        <mention id="lpp_1943.1051" variable="f" concept="fox" />
        <mention id="lpp_1943.1052" variable="i" concept="i" />
        <mention id="lpp_1943.1054" variable="y" concept="you" />
        <mention id="lpp_1943.1056" variable="f" concept="fox" />
        <mention id="lpp_1943.1060" variable="f" concept="fox" />
        <mention id="lpp_1943.1069" variable="f" concept="fox" />
        <mention id="lpp_1943.1072" variable="f" concept="fox" />
        <mention id="lpp_1943.1073" variable="i" concept="i" />
        <mention id="lpp_1943.1074" variable="i" concept="i" />
        <mention id="lpp_1943.1075" variable="i" concept="i" />
        <mention id="lpp_1943.1076" variable="i" concept="i" />
        <mention id="lpp_1943.1077" variable="i" concept="i" />
        <mention id="lpp_1943.1078" variable="i" concept="i" />
        <mention id="lpp_1943.1079" variable="i" concept="i" />
        <mention id="lpp_1943.1083" variable="f" concept="fox" />
        <mention id="lpp_1943.1086" variable="f" concept="fox" />
        <mention id="lpp_1943.1094" variable="f" concept="fox" />
        <mention id="lpp_1943.1095" variable="h" concept="he" />
        <mention id="lpp_1943.1096" variable="f" concept="fox" />
        <mention id="lpp_1943.1096" variable="i" concept="i" />
        <mention id="lpp_1943.1097" variable="i" concept="i" />
        <mention id="lpp_1943.1099" variable="i" concept="i" />
        <mention id="lpp_1943.1100" variable="i" concept="i" />
        <mention id="lpp_1943.1101" variable="i" concept="i" />
        <mention id="lpp_1943.1102" variable="i" concept="i" />
        <mention id="lpp_1943.1103" variable="i" concept="i" />
        <mention id="lpp_1943.1105" variable="i" concept="i" />
        <mention id="lpp_1943.1106" variable="i" concept="i" />
        <mention id="lpp_1943.1107" variable="i" concept="i" />
        <mention id="lpp_1943.1110" variable="i" concept="i" />
        <mention id="lpp_1943.1111" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1111" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="lpp_1943.1112" variable="i" concept="i" />
        <mention id="lpp_1943.1113" variable="f" concept="fox" />
        <mention id="lpp_1943.1114" variable="h" concept="he" />
        <mention id="lpp_1943.1115" variable="y" concept="you" />
        <mention id="lpp_1943.1118" variable="f" concept="fox" />
        <mention id="lpp_1943.1122" variable="i" concept="i" />
        <mention id="lpp_1943.1123" variable="y" concept="you" />
        <mention id="lpp_1943.1124" variable="f" concept="fox" />
        <mention id="lpp_1943.1125" variable="i" concept="i" />
        <mention id="lpp_1943.1126" variable="i" concept="i" />
        <mention id="lpp_1943.1128" variable="i" concept="i" />
        <mention id="lpp_1943.1130" variable="f" concept="fox" />
        <mention id="lpp_1943.1131" variable="i" concept="i" />
        <mention id="lpp_1943.1132" variable="i" concept="i" />
        <mention id="lpp_1943.1133" variable="i" concept="i" />
        <mention id="lpp_1943.1134" variable="i" concept="i" />
        <mention id="lpp_1943.1135" variable="i" concept="i" />
        <mention id="lpp_1943.1138" variable="f" concept="fox" />
        <mention id="lpp_1943.1140" variable="i" concept="i" />
        <mention id="lpp_1943.1142" variable="i" concept="i" />
        <mention id="lpp_1943.1143" variable="i" concept="i" />
        <mention id="lpp_1943.1144" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1144" parentvariable="h2" parentconcept="hunt-01" argument="ARG1" />
        <mention id="lpp_1943.1145" variable="f" concept="fox" />
        <mention id="lpp_1943.1146" variable="f" concept="fox" />
        <mention id="lpp_1943.1147" variable="y" concept="you" />
        <mention id="lpp_1943.1148" variable="y" concept="you" />
        <mention id="lpp_1943.1149" variable="f" concept="fox" />
        <mention id="lpp_1943.1150" variable="y" concept="you" />
        <mention id="lpp_1943.1151" variable="f" concept="fox" />
        <mention id="lpp_1943.1152" variable="y" concept="you" />
        <mention id="lpp_1943.1153" variable="f2" concept="fox" />
        <mention id="lpp_1943.1154" variable="h" concept="he" />
        <mention id="lpp_1943.1156" variable="i" concept="i" />
        <mention id="lpp_1943.1161" variable="f" concept="fox" />
        <mention id="lpp_1943.1162" variable="h" concept="he" />
        <mention id="lpp_1943.1163" variable="h2" concept="he" />
        <mention id="lpp_1943.1170" variable="f" concept="fox" />
        <mention id="lpp_1943.1172" variable="f" concept="fox" />
        <mention id="lpp_1943.1173" variable="i" concept="i" />
        <mention id="lpp_1943.1177" variable="f" concept="fox" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1044" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.1045" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1045" variable="p" concept="prince" />
        <mention id="lpp_1943.1047" variable="p" concept="prince" />
        <mention id="lpp_1943.1049" variable="p2" concept="prince" />
        <mention id="lpp_1943.1050" variable="i" concept="i" />
        <mention id="lpp_1943.1051" variable="y" concept="you" />
        <mention id="lpp_1943.1054" variable="p" concept="prince" />
        <mention id="lpp_1943.1054" variable="i" concept="i" />
        <mention id="lpp_1943.1055" variable="h" concept="he" />
        <implicitrole id="lpp_1943.1055" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="lpp_1943.1056" variable="y" concept="you" />
        <mention id="lpp_1943.1057" variable="y" concept="you" />
        <mention id="lpp_1943.1058" variable="p" concept="prince" />
        <mention id="lpp_1943.1065" variable="y" concept="you" />
        <mention id="lpp_1943.1066" variable="p" concept="prince" />
        <mention id="lpp_1943.1067" variable="i" concept="i" />
        <mention id="lpp_1943.1073" variable="y2" concept="you" />
        <mention id="lpp_1943.1074" variable="y" concept="you" />
        <mention id="lpp_1943.1075" variable="y" concept="you" />
        <mention id="lpp_1943.1076" variable="y2" concept="you" />
        <mention id="lpp_1943.1077" variable="y" concept="you" />
        <mention id="lpp_1943.1078" variable="y" concept="you" />
        <mention id="lpp_1943.1079" variable="y" concept="you" />
        <mention id="lpp_1943.1080" variable="p" concept="prince" />
        <mention id="lpp_1943.1080" variable="i" concept="i" />
        <mention id="lpp_1943.1082" variable="i" concept="i" />
        <mention id="lpp_1943.1085" variable="p" concept="prince" />
        <mention id="lpp_1943.1100" variable="y" concept="you" />
        <mention id="lpp_1943.1103" variable="y" concept="you" />
        <mention id="lpp_1943.1104" variable="y" concept="you" />
        <mention id="lpp_1943.1109" variable="y" concept="you" />
        <mention id="lpp_1943.1110" variable="y" concept="you" />
        <mention id="lpp_1943.1111" variable="y" concept="you" />
        <mention id="lpp_1943.1113" variable="p" concept="prince" />
        <mention id="lpp_1943.1114" variable="y" concept="you" />
        <mention id="lpp_1943.1115" variable="p" concept="prince" />
        <mention id="lpp_1943.1116" variable="i" concept="i" />
        <mention id="lpp_1943.1117" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1117" parentvariable="o" parentconcept="obligate-01" argument="ARG1" />
        <mention id="lpp_1943.1122" variable="y" concept="you" />
        <mention id="lpp_1943.1123" variable="p" concept="prince" />
        <mention id="lpp_1943.1124" variable="y" concept="you" />
        <mention id="lpp_1943.1125" variable="y" concept="you" />
        <mention id="lpp_1943.1126" variable="y" concept="you" />
        <mention id="lpp_1943.1128" variable="y" concept="you" />
        <mention id="lpp_1943.1129" variable="p" concept="prince" />
        <implicitrole id="lpp_1943.1130" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <mention id="lpp_1943.1131" variable="y" concept="you" />
        <mention id="lpp_1943.1134" variable="y" concept="you" />
        <mention id="lpp_1943.1135" variable="y" concept="you" />
        <mention id="lpp_1943.1137" variable="p" concept="prince" />
        <mention id="lpp_1943.1145" variable="p" concept="prince" />
        <mention id="lpp_1943.1147" variable="p" concept="prince" />
        <mention id="lpp_1943.1148" variable="i" concept="i" />
        <mention id="lpp_1943.1150" variable="p" concept="prince" />
        <mention id="lpp_1943.1154" variable="y" concept="you" />
        <mention id="lpp_1943.1155" variable="y" concept="you" />
        <mention id="lpp_1943.1156" variable="y" concept="you" />
        <mention id="lpp_1943.1157" variable="p" concept="prince" />
        <mention id="lpp_1943.1158" variable="h" concept="he" />
        <mention id="lpp_1943.1158" variable="i" concept="i" />
        <mention id="lpp_1943.1161" variable="i" concept="i" />
        <mention id="lpp_1943.1163" variable="i" concept="i" />
        <mention id="lpp_1943.1165" variable="h" concept="he" />
        <mention id="lpp_1943.1167" variable="i" concept="i" />
        <mention id="lpp_1943.1168" variable="i2" concept="i" />
        <mention id="lpp_1943.1169" variable="i" concept="i" />
        <mention id="lpp_1943.1170" variable="h" concept="he" />
        <mention id="lpp_1943.1171" variable="h" concept="he" />
        <mention id="lpp_1943.1174" variable="p" concept="prince" />
        <mention id="lpp_1943.1175" variable="y" concept="you" />
        <mention id="lpp_1943.1176" variable="p" concept="prince" />
        <mention id="lpp_1943.1178" variable="y" concept="you" />
        <mention id="lpp_1943.1179" variable="y" concept="you" />
        <mention id="lpp_1943.1180" variable="y" concept="you" />
        <mention id="lpp_1943.1181" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1055" variable="t2" concept="tame-01" />
        <mention id="lpp_1943.1059" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1068" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1069" variable="a" concept="act-02" />
        <mention id="lpp_1943.1070" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.1057" variable="l" concept="look-01" />
        <mention id="lpp_1943.1058" variable="l2" concept="look-01" />
        <mention id="lpp_1943.1067" variable="l" concept="look-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.1058" variable="m" concept="man" />
        <mention id="lpp_1943.1060" variable="m" concept="man" />
        <mention id="lpp_1943.1061" variable="t" concept="they" />
        <mention id="lpp_1943.1063" variable="t" concept="they" />
        <mention id="lpp_1943.1064" variable="t2" concept="they" />
        <mention id="lpp_1943.1097" variable="m" concept="man" />
        <mention id="lpp_1943.1098" variable="m" concept="man" />
        <mention id="lpp_1943.1119" variable="m" concept="man" />
        <mention id="lpp_1943.1120" variable="t" concept="they" />
        <mention id="lpp_1943.1121" variable="m" concept="man" />
        <mention id="lpp_1943.1177" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.1061" variable="a" concept="and" />
        <mention id="lpp_1943.1062" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.1063" variable="c" concept="chicken" />
        <mention id="lpp_1943.1065" variable="c" concept="chicken" />
        <mention id="lpp_1943.1097" variable="c" concept="chicken" />
        <mention id="lpp_1943.1098" variable="c" concept="chicken" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.1067" variable="p" concept="person" />
        <mention id="lpp_1943.1117" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.1070" variable="e" concept="establish-01" />
        <mention id="lpp_1943.1071" variable="e" concept="establish-01" />
        <mention id="lpp_1943.1072" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.1077" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1100" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1110" variable="t2" concept="tame-01" />
        <mention id="lpp_1943.1114" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1115" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1122" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1123" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1145" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1148" variable="t" concept="tame-01" />
        <mention id="lpp_1943.1152" variable="i" concept="it" />
        <mention id="lpp_1943.1153" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.1078" variable="w" concept="world" />
        <mention id="lpp_1943.1079" variable="w" concept="world" />
        <mention id="lpp_1943.1155" variable="w" concept="world" />
        <mention id="lpp_1943.1163" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.1081" variable="f" concept="flower" />
        <mention id="lpp_1943.1082" variable="s" concept="she" />
        <mention id="lpp_1943.1155" variable="r" concept="rose" />
        <mention id="lpp_1943.1158" variable="r2" concept="rose" />
        <mention id="lpp_1943.1167" variable="r" concept="rose" />
        <mention id="lpp_1943.1168" variable="s" concept="she" />
        <mention id="lpp_1943.1169" variable="s" concept="she" />
        <mention id="lpp_1943.1175" variable="r" concept="rose" />
        <mention id="lpp_1943.1176" variable="r" concept="rose" />
        <mention id="lpp_1943.1180" variable="r2" concept="rose" />
        <mention id="lpp_1943.1181" variable="r3" concept="rose" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.1082" variable="t2" concept="tame-01" />
        <mention id="lpp_1943.1083" variable="i" concept="it" />
        <mention id="lpp_1943.1085" variable="t" concept="this" />
        <implicitrole id="lpp_1943.1087" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.1084" variable="p" concept="planet" />
        <mention id="lpp_1943.1085" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.1087" variable="p" concept="planet" />
        <mention id="lpp_1943.1089" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.1096" variable="l" concept="life" />
        <mention id="lpp_1943.1100" variable="l" concept="life" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.1098" variable="a" concept="and" />
        <implicitrole id="lpp_1943.1099" parentvariable="c" parentconcept="consequence-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.1101" variable="s2" concept="step-01" />
        <mention id="lpp_1943.1103" variable="s" concept="step-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.1101" variable="s3" concept="step-01" />
        <mention id="lpp_1943.1102" variable="s2" concept="step-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.1104" variable="f" concept="field" />
        <mention id="lpp_1943.1107" variable="f" concept="field" />
        <mention id="lpp_1943.1153" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.1106" variable="w" concept="wheat" />
        <mention id="lpp_1943.1111" variable="g" concept="grain" />
        <mention id="lpp_1943.1112" variable="w2" concept="wheat" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.1107" variable="s" concept="say-01" />
        <mention id="lpp_1943.1108" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.1114" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.1115" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.1123" variable="a" concept="ask-01" />
        <implicitrole id="lpp_1943.1124" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.1136" variable="r" concept="rite" />
        <mention id="lpp_1943.1137" variable="r" concept="rite" />
        <mention id="lpp_1943.1138" variable="t2" concept="that" />
        <mention id="lpp_1943.1139" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.1140" variable="p" concept="person" />
        <mention id="lpp_1943.1141" variable="t" concept="they" />
        <mention id="lpp_1943.1144" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.1141" variable="d" concept="dance-01" />
        <implicitrole id="lpp_1943.1142" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.1141" variable="d2" concept="date-entity" />
        <mention id="lpp_1943.1142" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.1146" variable="c" concept="cry-02" />
        <mention id="lpp_1943.1147" variable="i" concept="it" />
        <mention id="lpp_1943.1150" variable="c2" concept="cry-02" />
        <mention id="lpp_1943.1151" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="lpp_1943.1148" variable="w2" concept="want-01" />
        <mention id="lpp_1943.1149" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="lpp_1943.1154" variable="r" concept="rose" />
        <mention id="lpp_1943.1157" variable="r" concept="rose" />
        <mention id="lpp_1943.1158" variable="y" concept="you" />
        <mention id="lpp_1943.1159" variable="y" concept="you" />
        <mention id="lpp_1943.1160" variable="y" concept="you" />
        <mention id="lpp_1943.1161" variable="y" concept="you" />
        <mention id="lpp_1943.1164" variable="r" concept="rose" />
        <mention id="lpp_1943.1165" variable="y" concept="you" />
        <mention id="lpp_1943.1166" variable="y" concept="you" />
        <mention id="lpp_1943.1167" variable="y" concept="you" />
        <mention id="lpp_1943.1168" variable="r" concept="rose" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="lpp_1943.1154" variable="g" concept="go-02" />
        <mention id="lpp_1943.1157" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="lpp_1943.1154" variable="l" concept="look-01" />
        <mention id="lpp_1943.1157" variable="l2" concept="look-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="lpp_1943.1156" variable="c" concept="come-01" />
        <mention id="lpp_1943.1170" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="lpp_1943.1156" variable="s" concept="say-01" />
        <mention id="lpp_1943.1171" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="lpp_1943.1156" variable="s2" concept="secret" />
        <mention id="lpp_1943.1173" variable="s" concept="secret" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="lpp_1943.1168" variable="h" concept="have-degree-91" />
        <implicitrole id="lpp_1943.1169" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="lpp_1943.1173" variable="p2" concept="possible-01" />
        <mention id="lpp_1943.1174" variable="p2" concept="possible-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="lpp_1943.1173" variable="t" concept="thing" />
        <mention id="lpp_1943.1174" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="lpp_1943.1175" variable="t" concept="time" />
        <mention id="lpp_1943.1176" variable="t" concept="time" />
        <implicitrole id="lpp_1943.1176" parentvariable="r2" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="lpp_1943.1175" variable="w" concept="waste-01" />
        <mention id="lpp_1943.1176" variable="w" concept="waste-01" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="lpp_1943.1177" variable="t" concept="truth" />
        <mention id="lpp_1943.1178" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="lpp_1943.1180" variable="r" concept="responsible-03" />
        <mention id="lpp_1943.1181" variable="r2" concept="responsible-03" />
        <implicitrole id="lpp_1943.1181" parentvariable="r4" parentconcept="remember-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
