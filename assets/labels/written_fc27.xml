<document>
  <sentences docid="written_fc27">
    <amr id="written_fc27.1" order="1" />
    <amr id="written_fc27.2" order="2" />
    <amr id="written_fc27.3" order="3" />
    <amr id="written_fc27.4" order="4" />
    <amr id="written_fc27.5" order="5" />
    <amr id="written_fc27.6" order="6" />
    <amr id="written_fc27.7" order="7" />
    <amr id="written_fc27.8" order="8" />
    <amr id="written_fc27.9" order="9" />
    <amr id="written_fc27.10" order="10" />
    <amr id="written_fc27.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc27.1" variable="i" concept="i" />
        <mention id="written_fc27.3" variable="i" concept="i" />
        <mention id="written_fc27.4" variable="i" concept="i" />
        <mention id="written_fc27.5" variable="y" concept="you" />
        <mention id="written_fc27.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc27.1" variable="d" concept="drive-01" />
        <implicitrole id="written_fc27.3" parentvariable="o" parentconcept="organize-01" argument="ARG1" />
        <mention id="written_fc27.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc27.1" variable="w" concept="warehouse" />
        <mention id="written_fc27.2" variable="p2" concept="place" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc27.1" variable="v" concept="vote-01" />
        <mention id="written_fc27.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc27.2" variable="m" concept="manage-01" />
        <implicitrole id="written_fc27.2" parentvariable="c2" parentconcept="close-01" argument="ARG0" />
        <mention id="written_fc27.5" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc27.2" variable="c" concept="consultant" />
        <mention id="written_fc27.5" variable="h" concept="he" />
        <mention id="written_fc27.6" variable="h" concept="he" />
        <implicitrole id="written_fc27.6" parentvariable="t" parentconcept="threaten-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc27.2" variable="s" concept="say-01" />
        <mention id="written_fc27.6" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc27.7" variable="t3" concept="they" />
        <implicitrole id="written_fc27.7" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fc27.8" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
