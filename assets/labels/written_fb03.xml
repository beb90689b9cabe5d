<document>
  <sentences docid="written_fb03">
    <amr id="written_fb03.1" order="1" />
    <amr id="written_fb03.2" order="2" />
    <amr id="written_fb03.3" order="3" />
    <amr id="written_fb03.4" order="4" />
    <amr id="written_fb03.5" order="5" />
    <amr id="written_fb03.6" order="6" />
    <amr id="written_fb03.7" order="7" />
    <amr id="written_fb03.8" order="8" />
    <amr id="written_fb03.9" order="9" />
    <amr id="written_fb03.10" order="10" />
    <amr id="written_fb03.11" order="11" />
    <amr id="written_fb03.12" order="12" />
    <amr id="written_fb03.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb03.1" variable="e" concept="execute-01" />
        <mention id="written_fb03.4" variable="i2" concept="it" />
        <implicitrole id="written_fb03.9" parentvariable="s2" parentconcept="spare-01" argument="ARG2" />
        <mention id="written_fb03.10" variable="i" concept="it" />
        <implicitrole id="written_fb03.10" parentvariable="w2" parentconcept="watch-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb03.1" variable="s" concept="state" />
        <implicitrole id="written_fb03.9" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fb03.12" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb03.1" variable="p" concept="person" />
        <mention id="written_fb03.2" variable="h" concept="he" />
        <mention id="written_fb03.4" variable="h" concept="he" />
        <mention id="written_fb03.6" variable="h" concept="he" />
        <mention id="written_fb03.7" variable="o" concept="one" />
        <mention id="written_fb03.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb03.2" variable="b" concept="beat-03" />
        <mention id="written_fb03.3" variable="t" concept="that" />
        <mention id="written_fb03.6" variable="i" concept="it" />
        <implicitrole id="written_fb03.6" parentvariable="c" parentconcept="confess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb03.2" variable="p" concept="person" />
        <mention id="written_fb03.3" variable="s" concept="she" />
        <mention id="written_fb03.9" variable="s" concept="she" />
        <mention id="written_fb03.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb03.9" variable="p" concept="person" />
        <mention id="written_fb03.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb03.10" variable="p" concept="person" />
        <mention id="written_fb03.11" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
