<document>
  <sentences docid="written_fe22">
    <amr id="written_fe22.1" order="1" />
    <amr id="written_fe22.2" order="2" />
    <amr id="written_fe22.3" order="3" />
    <amr id="written_fe22.4" order="4" />
    <amr id="written_fe22.5" order="5" />
    <amr id="written_fe22.6" order="6" />
    <amr id="written_fe22.7" order="7" />
    <amr id="written_fe22.8" order="8" />
    <amr id="written_fe22.9" order="9" />
    <amr id="written_fe22.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe22.1" variable="i" concept="i" />
        <mention id="written_fe22.3" variable="i" concept="i" />
        <mention id="written_fe22.4" variable="i" concept="i" />
        <mention id="written_fe22.5" variable="y" concept="you" />
        <implicitrole id="written_fe22.6" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
        <mention id="written_fe22.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe22.1" variable="p" concept="person" />
        <mention id="written_fe22.1" variable="s" concept="she" />
        <mention id="written_fe22.2" variable="s2" concept="she" />
        <mention id="written_fe22.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe22.1" variable="g2" concept="guy" />
        <mention id="written_fe22.2" variable="h" concept="he" />
        <mention id="written_fe22.5" variable="h" concept="he" />
        <mention id="written_fe22.6" variable="h" concept="he" />
        <mention id="written_fe22.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe22.1" variable="k" concept="kiss-01" />
        <mention id="written_fe22.2" variable="k" concept="kiss-01" />
        <mention id="written_fe22.3" variable="i2" concept="it" />
        <implicitrole id="written_fe22.8" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe22.1" variable="l" concept="like-01" />
        <mention id="written_fe22.5" variable="l" concept="like-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe22.3" variable="p" concept="person" />
        <mention id="written_fe22.8" variable="p" concept="person" />
        <mention id="written_fe22.9" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
