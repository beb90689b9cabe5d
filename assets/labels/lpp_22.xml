<document>
  <sentences docid="lpp_22">
    <amr id="lpp_1943.1182" order="1" />
    <amr id="lpp_1943.1183" order="2" />
    <amr id="lpp_1943.1184" order="3" />
    <amr id="lpp_1943.1185" order="4" />
    <amr id="lpp_1943.1186" order="5" />
    <amr id="lpp_1943.1187" order="6" />
    <amr id="lpp_1943.1188" order="7" />
    <amr id="lpp_1943.1189" order="8" />
    <amr id="lpp_1943.1190" order="9" />
    <amr id="lpp_1943.1191" order="10" />
    <amr id="lpp_1943.1192" order="11" />
    <amr id="lpp_1943.1193" order="12" />
    <amr id="lpp_1943.1194" order="13" />
    <amr id="lpp_1943.1195" order="14" />
    <amr id="lpp_1943.1196" order="15" />
    <amr id="lpp_1943.1197" order="16" />
    <amr id="lpp_1943.1198" order="17" />
    <amr id="lpp_1943.1199" order="18" />
    <amr id="lpp_1943.1200" order="19" />
    <amr id="lpp_1943.1201" order="20" />
    <amr id="lpp_1943.1202" order="21" />
    <amr id="lpp_1943.1203" order="22" />
    <amr id="lpp_1943.1204" order="23" />
    <amr id="lpp_1943.1205" order="24" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1183" variable="p" concept="prince" />
        <mention id="lpp_1943.1185" variable="p" concept="prince" />
        <mention id="lpp_1943.1189" variable="p" concept="prince" />
        <mention id="lpp_1943.1193" variable="p" concept="prince" />
        <mention id="lpp_1943.1196" variable="p" concept="prince" />
        <mention id="lpp_1943.1199" variable="p" concept="prince" />
        <mention id="lpp_1943.1203" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1184" variable="s2" concept="switchman" />
        <mention id="lpp_1943.1185" variable="y" concept="you" />
        <mention id="lpp_1943.1186" variable="s2" concept="switchman" />
        <mention id="lpp_1943.1187" variable="i" concept="i" />
        <mention id="lpp_1943.1188" variable="s2" concept="switchman" />
        <mention id="lpp_1943.1191" variable="s2" concept="switchman" />
        <mention id="lpp_1943.1194" variable="s2" concept="switchman" />
        <mention id="lpp_1943.1197" variable="s2" concept="switchman" />
        <mention id="lpp_1943.1200" variable="s2" concept="switchman" />
        <mention id="lpp_1943.1205" variable="s2" concept="switchman" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1186" variable="p" concept="person" />
        <mention id="lpp_1943.1187" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1188" variable="t" concept="train" />
        <implicitrole id="lpp_1943.1192" parentvariable="o" parentconcept="opposite-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.1189" variable="t" concept="they" />
        <mention id="lpp_1943.1190" variable="t" concept="they" />
        <mention id="lpp_1943.1193" variable="t" concept="they" />
        <implicitrole id="lpp_1943.1194" parentvariable="s3" parentconcept="same-01" argument="ARG2" />
        <mention id="lpp_1943.1196" variable="t" concept="they" />
        <mention id="lpp_1943.1199" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.1190" variable="a" concept="amr-unknown" />
        <mention id="lpp_1943.1191" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.1198" variable="t3" concept="train" />
        <implicitrole id="lpp_1943.1198" parentvariable="t2" parentconcept="thunder-01" argument="ARG0" />
        <mention id="lpp_1943.1201" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.1199" variable="t" concept="they" />
        <mention id="lpp_1943.1200" variable="t" concept="they" />
        <mention id="lpp_1943.1201" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.1202" variable="c" concept="child" />
        <mention id="lpp_1943.1203" variable="c" concept="child" />
        <mention id="lpp_1943.1204" variable="t" concept="they" />
        <mention id="lpp_1943.1205" variable="t" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
