<document>
  <sentences docid="written_fe06">
    <amr id="written_fe06.1" order="1" />
    <amr id="written_fe06.2" order="2" />
    <amr id="written_fe06.3" order="3" />
    <amr id="written_fe06.4" order="4" />
    <amr id="written_fe06.5" order="5" />
    <amr id="written_fe06.6" order="6" />
    <amr id="written_fe06.7" order="7" />
    <amr id="written_fe06.8" order="8" />
    <amr id="written_fe06.9" order="9" />
    <amr id="written_fe06.10" order="10" />
    <amr id="written_fe06.11" order="11" />
    <amr id="written_fe06.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe06.1" variable="p" concept="person" />
        <mention id="written_fe06.2" variable="h" concept="he" />
        <mention id="written_fe06.3" variable="m" concept="man" />
        <mention id="written_fe06.4" variable="h2" concept="he" />
        <mention id="written_fe06.5" variable="h" concept="he" />
        <mention id="written_fe06.10" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fe06.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fe06.3" variable="i" concept="i" />
        <mention id="written_fe06.4" variable="i" concept="i" />
        <mention id="written_fe06.5" variable="y" concept="you" />
        <mention id="written_fe06.10" variable="i" concept="i" />
        <implicitrole id="written_fe06.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fe06.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe06.3" variable="p" concept="person" />
        <mention id="written_fe06.11" variable="p2" concept="person" />
        <mention id="written_fe06.12" variable="h2" concept="he" />
        <mention id="written_fe06.12" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe06.4" variable="p" concept="person" />
        <mention id="written_fe06.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fe06.4" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_fe06.5" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe06.6" variable="i" concept="i" />
        <mention id="written_fe06.7" variable="i" concept="i" />
        <implicitrole id="written_fe06.7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe06.6" variable="p" concept="person" />
        <mention id="written_fe06.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe06.6" variable="a" concept="and" />
        <mention id="written_fe06.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe06.8" variable="p" concept="person" />
        <mention id="written_fe06.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe06.8" variable="c" concept="car" />
        <mention id="written_fe06.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe06.8" variable="t" concept="take-out-11" />
        <mention id="written_fe06.10" variable="t" concept="that" />
        <mention id="written_fe06.10" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
