<document>
  <sentences docid="written_fl25">
    <amr id="written_fl25.1" order="1" />
    <amr id="written_fl25.2" order="2" />
    <amr id="written_fl25.3" order="3" />
    <amr id="written_fl25.4" order="4" />
    <amr id="written_fl25.5" order="5" />
    <amr id="written_fl25.6" order="6" />
    <amr id="written_fl25.7" order="7" />
    <amr id="written_fl25.8" order="8" />
    <amr id="written_fl25.9" order="9" />
    <amr id="written_fl25.10" order="10" />
    <amr id="written_fl25.11" order="11" />
    <amr id="written_fl25.12" order="12" />
    <amr id="written_fl25.13" order="13" />
    <amr id="written_fl25.14" order="14" />
    <amr id="written_fl25.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl25.1" variable="i" concept="i" />
        <implicitrole id="written_fl25.1" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <implicitrole id="written_fl25.2" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_fl25.3" variable="y" concept="you" />
        <mention id="written_fl25.4" variable="y" concept="you" />
        <mention id="written_fl25.5" variable="i" concept="i" />
        <mention id="written_fl25.6" variable="i" concept="i" />
        <mention id="written_fl25.8" variable="y" concept="you" />
        <mention id="written_fl25.9" variable="y" concept="you" />
        <implicitrole id="written_fl25.13" parentvariable="t2" parentconcept="try-01" argument="ARG0" />
        <mention id="written_fl25.14" variable="y" concept="you" />
        <implicitrole id="written_fl25.15" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl25.1" variable="p" concept="person" />
        <mention id="written_fl25.1" variable="s" concept="she" />
        <implicitrole id="written_fl25.2" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_fl25.4" variable="s" concept="she" />
        <mention id="written_fl25.5" variable="s" concept="she" />
        <mention id="written_fl25.11" variable="t" concept="that" />
        <mention id="written_fl25.13" variable="s" concept="she" />
        <mention id="written_fl25.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl25.3" variable="s" concept="stop-01" />
        <mention id="written_fl25.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl25.5" variable="p" concept="person" />
        <mention id="written_fl25.6" variable="p" concept="person" />
        <mention id="written_fl25.14" variable="p" concept="person" />
        <mention id="written_fl25.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl25.11" variable="i" concept="i" />
        <mention id="written_fl25.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl25.11" variable="o" concept="one" />
        <mention id="written_fl25.11" variable="h3" concept="he" />
        <mention id="written_fl25.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl25.12" variable="s2" concept="send-01" />
        <mention id="written_fl25.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
