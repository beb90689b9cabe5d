<document>
  <sentences docid="written_fd15">
    <amr id="written_fd15.1" order="1" />
    <amr id="written_fd15.2" order="2" />
    <amr id="written_fd15.3" order="3" />
    <amr id="written_fd15.4" order="4" />
    <amr id="written_fd15.5" order="5" />
    <amr id="written_fd15.6" order="6" />
    <amr id="written_fd15.7" order="7" />
    <amr id="written_fd15.8" order="8" />
    <amr id="written_fd15.9" order="9" />
    <amr id="written_fd15.10" order="10" />
    <amr id="written_fd15.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd15.1" variable="c" concept="country" />
        <mention id="written_fd15.2" variable="t" concept="they" />
        <mention id="written_fd15.6" variable="t" concept="they" />
        <mention id="written_fd15.7" variable="t" concept="they" />
        <implicitrole id="written_fd15.9" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
        <mention id="written_fd15.11" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd15.1" variable="t" concept="threaten-01" />
        <mention id="written_fd15.2" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd15.4" variable="i" concept="i" />
        <mention id="written_fd15.5" variable="i" concept="i" />
        <implicitrole id="written_fd15.5" parentvariable="b" parentconcept="beg-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd15.4" variable="c" concept="city" />
        <mention id="written_fd15.4" variable="h" concept="here" />
        <mention id="written_fd15.6" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd15.7" variable="c" concept="country" />
        <mention id="written_fd15.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd15.9" variable="w" concept="woman" />
        <mention id="written_fd15.10" variable="s" concept="she" />
        <mention id="written_fd15.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd15.10" variable="r3" concept="realize-01" />
        <mention id="written_fd15.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
