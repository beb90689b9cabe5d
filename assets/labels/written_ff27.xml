<document>
  <sentences docid="written_ff27">
    <amr id="written_ff27.1" order="1" />
    <amr id="written_ff27.2" order="2" />
    <amr id="written_ff27.3" order="3" />
    <amr id="written_ff27.4" order="4" />
    <amr id="written_ff27.5" order="5" />
    <amr id="written_ff27.6" order="6" />
    <amr id="written_ff27.7" order="7" />
    <amr id="written_ff27.8" order="8" />
    <amr id="written_ff27.9" order="9" />
    <amr id="written_ff27.10" order="10" />
    <amr id="written_ff27.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff27.1" variable="i" concept="i" />
        <implicitrole id="written_ff27.1" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
        <mention id="written_ff27.3" variable="i" concept="i" />
        <mention id="written_ff27.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff27.1" variable="p" concept="person" />
        <mention id="written_ff27.6" variable="h" concept="he" />
        <mention id="written_ff27.6" variable="h2" concept="he" />
        <mention id="written_ff27.8" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff27.3" variable="o" concept="one" />
        <mention id="written_ff27.10" variable="m" concept="magistrate" />
        <mention id="written_ff27.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff27.3" variable="c2" concept="candidate" />
        <implicitrole id="written_ff27.3" parentvariable="p" parentconcept="pick-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff27.4" variable="i" concept="i" />
        <mention id="written_ff27.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff27.5" variable="t" concept="tell-01" />
        <mention id="written_ff27.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff27.9" variable="e" concept="elect-01" />
        <implicitrole id="written_ff27.10" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
