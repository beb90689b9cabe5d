<document>
  <sentences docid="written_fb11">
    <amr id="written_fb11.1" order="1" />
    <amr id="written_fb11.2" order="2" />
    <amr id="written_fb11.3" order="3" />
    <amr id="written_fb11.4" order="4" />
    <amr id="written_fb11.5" order="5" />
    <amr id="written_fb11.6" order="6" />
    <amr id="written_fb11.7" order="7" />
    <amr id="written_fb11.8" order="8" />
    <amr id="written_fb11.9" order="9" />
    <amr id="written_fb11.10" order="10" />
    <amr id="written_fb11.11" order="11" />
    <amr id="written_fb11.12" order="12" />
    <amr id="written_fb11.13" order="13" />
    <amr id="written_fb11.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb11.1" variable="i" concept="i" />
        <implicitrole id="written_fb11.2" parentvariable="r" parentconcept="recommend-01" argument="ARG2" />
        <implicitrole id="written_fb11.7" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_fb11.12" variable="y" concept="you" />
        <mention id="written_fb11.13" variable="y" concept="you" />
        <implicitrole id="written_fb11.14" parentvariable="g" parentconcept="get-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb11.1" variable="p" concept="person" />
        <mention id="written_fb11.4" variable="s" concept="she" />
        <mention id="written_fb11.5" variable="s" concept="she" />
        <mention id="written_fb11.7" variable="s" concept="she" />
        <mention id="written_fb11.14" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb11.1" variable="g2" concept="gun" />
        <mention id="written_fb11.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb11.1" variable="g" concept="get-01" />
        <mention id="written_fb11.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb11.4" variable="w" concept="want-01" />
        <implicitrole id="written_fb11.6" parentvariable="s" parentconcept="same-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb11.5" variable="a" concept="against" />
        <mention id="written_fb11.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb11.7" variable="s2" concept="snubbies" />
        <implicitrole id="written_fb11.7" parentvariable="p2" parentconcept="push-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb11.8" variable="i" concept="i" />
        <mention id="written_fb11.8" variable="i2" concept="i" />
        <mention id="written_fb11.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb11.11" variable="b" concept="boy" />
        <mention id="written_fb11.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fb11.14" variable="d" concept="dog" />
        <mention id="written_fb11.14" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
