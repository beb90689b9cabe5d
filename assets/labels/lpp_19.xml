<document>
  <sentences docid="lpp_19">
    <amr id="lpp_1943.1006" order="1" />
    <amr id="lpp_1943.1007" order="2" />
    <amr id="lpp_1943.1008" order="3" />
    <amr id="lpp_1943.1009" order="4" />
    <amr id="lpp_1943.1010" order="5" />
    <amr id="lpp_1943.1011" order="6" />
    <amr id="lpp_1943.1012" order="7" />
    <amr id="lpp_1943.1013" order="8" />
    <amr id="lpp_1943.1014" order="9" />
    <amr id="lpp_1943.1015" order="10" />
    <amr id="lpp_1943.1016" order="11" />
    <amr id="lpp_1943.1017" order="12" />
    <amr id="lpp_1943.1018" order="13" />
    <amr id="lpp_1943.1019" order="14" />
    <amr id="lpp_1943.1020" order="15" />
    <amr id="lpp_1943.1021" order="16" />
    <amr id="lpp_1943.1022" order="17" />
    <amr id="lpp_1943.1023" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1007" variable="p" concept="prince" />
        <mention id="lpp_1943.1008" variable="h" concept="he" />
        <mention id="lpp_1943.1009" variable="h" concept="he" />
        <mention id="lpp_1943.1010" variable="h" concept="he" />
        <implicitrole id="lpp_1943.1010" parentvariable="g" parentconcept="glance-01" argument="ARG0" />
        <mention id="lpp_1943.1011" variable="h" concept="he" />
        <mention id="lpp_1943.1012" variable="h" concept="he" />
        <mention id="lpp_1943.1014" variable="p" concept="prince" />
        <mention id="lpp_1943.1015" variable="y" concept="you" />
        <mention id="lpp_1943.1016" variable="i" concept="i" />
        <mention id="lpp_1943.1017" variable="h" concept="he" />
        <mention id="lpp_1943.1019" variable="h" concept="he" />
        <mention id="lpp_1943.1023" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1007" variable="m" concept="mountain" />
        <mention id="lpp_1943.1010" variable="m2" concept="mountain" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1010" variable="p2" concept="planet" />
        <mention id="lpp_1943.1019" variable="p" concept="planet" />
        <mention id="lpp_1943.1020" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1013" variable="e" concept="echo-01" />
        <mention id="lpp_1943.1014" variable="y" concept="you" />
        <mention id="lpp_1943.1015" variable="e" concept="echo-01" />
        <mention id="lpp_1943.1016" variable="y" concept="you" />
        <mention id="lpp_1943.1018" variable="e" concept="echo-01" />
        <mention id="lpp_1943.1018" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.1014" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.1015" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.1017" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.1018" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.1021" variable="p" concept="person" />
        <implicitrole id="lpp_1943.1021" parentvariable="i2" parentconcept="imagine-01" argument="ARG0" />
        <mention id="lpp_1943.1022" variable="t2" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
