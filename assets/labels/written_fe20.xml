<document>
  <sentences docid="written_fe20">
    <amr id="written_fe20.1" order="1" />
    <amr id="written_fe20.2" order="2" />
    <amr id="written_fe20.3" order="3" />
    <amr id="written_fe20.4" order="4" />
    <amr id="written_fe20.5" order="5" />
    <amr id="written_fe20.6" order="6" />
    <amr id="written_fe20.7" order="7" />
    <amr id="written_fe20.8" order="8" />
    <amr id="written_fe20.9" order="9" />
    <amr id="written_fe20.10" order="10" />
    <amr id="written_fe20.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe20.1" variable="c" concept="cot" />
        <mention id="written_fe20.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe20.2" variable="a3" concept="animal" />
        <mention id="written_fe20.3" variable="s" concept="she" />
        <mention id="written_fe20.7" variable="s" concept="she" />
        <mention id="written_fe20.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe20.2" variable="i" concept="i" />
        <mention id="written_fe20.3" variable="i" concept="i" />
        <implicitrole id="written_fe20.4" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fe20.4" parentvariable="r2" parentconcept="resent-01" argument="ARG0" />
        <implicitrole id="written_fe20.4" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <mention id="written_fe20.9" variable="i" concept="i" />
        <mention id="written_fe20.10" variable="y" concept="you" />
        <implicitrole id="written_fe20.10" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="written_fe20.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe20.3" variable="p" concept="person" />
        <mention id="written_fe20.9" variable="p" concept="person" />
        <mention id="written_fe20.9" variable="s2" concept="she" />
        <mention id="written_fe20.10" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe20.4" variable="p" concept="person" />
        <mention id="written_fe20.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe20.5" variable="t" concept="thing" />
        <mention id="written_fe20.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe20.7" variable="a" concept="arch-01" />
        <mention id="written_fe20.8" variable="d" concept="do-02" />
        <mention id="written_fe20.9" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
