<document>
  <sentences docid="written_fe11">
    <amr id="written_fe11.1" order="1" />
    <amr id="written_fe11.2" order="2" />
    <amr id="written_fe11.3" order="3" />
    <amr id="written_fe11.4" order="4" />
    <amr id="written_fe11.5" order="5" />
    <amr id="written_fe11.6" order="6" />
    <amr id="written_fe11.7" order="7" />
    <amr id="written_fe11.8" order="8" />
    <amr id="written_fe11.9" order="9" />
    <amr id="written_fe11.10" order="10" />
    <amr id="written_fe11.11" order="11" />
    <amr id="written_fe11.12" order="12" />
    <amr id="written_fe11.13" order="13" />
    <amr id="written_fe11.14" order="14" />
    <amr id="written_fe11.15" order="15" />
    <amr id="written_fe11.16" order="16" />
    <amr id="written_fe11.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe11.1" variable="w" concept="we" />
        <mention id="written_fe11.13" variable="a" concept="and" />
        <mention id="written_fe11.14" variable="y" concept="you" />
        <mention id="written_fe11.15" variable="w" concept="we" />
        <mention id="written_fe11.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe11.1" variable="p" concept="person" />
        <mention id="written_fe11.2" variable="h" concept="he" />
        <mention id="written_fe11.3" variable="h" concept="he" />
        <mention id="written_fe11.4" variable="h" concept="he" />
        <mention id="written_fe11.6" variable="h" concept="he" />
        <mention id="written_fe11.7" variable="l" concept="lad" />
        <mention id="written_fe11.8" variable="h" concept="he" />
        <mention id="written_fe11.10" variable="h" concept="he" />
        <mention id="written_fe11.14" variable="h" concept="he" />
        <implicitrole id="written_fe11.16" parentvariable="s2" parentconcept="shout-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe11.3" variable="i" concept="i" />
        <implicitrole id="written_fe11.3" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <mention id="written_fe11.4" variable="i" concept="i" />
        <mention id="written_fe11.5" variable="i" concept="i" />
        <mention id="written_fe11.6" variable="i" concept="i" />
        <mention id="written_fe11.7" variable="y" concept="you" />
        <mention id="written_fe11.10" variable="i2" concept="i" />
        <mention id="written_fe11.13" variable="y" concept="you" />
        <mention id="written_fe11.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe11.3" variable="p" concept="person" />
        <mention id="written_fe11.6" variable="s2" concept="she" />
        <mention id="written_fe11.13" variable="p" concept="person" />
        <mention id="written_fe11.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe11.3" variable="s" concept="slip-02" />
        <mention id="written_fe11.15" variable="h" concept="handout" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe11.4" variable="p" concept="person" />
        <mention id="written_fe11.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe11.7" variable="m" concept="mind" />
        <mention id="written_fe11.10" variable="m" concept="mind" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe11.7" variable="p" concept="possible-01" />
        <mention id="written_fe11.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe11.11" variable="i" concept="internet" />
        <mention id="written_fe11.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
