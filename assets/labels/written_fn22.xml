<document>
  <sentences docid="written_fn22">
    <amr id="written_fn22.1" order="1" />
    <amr id="written_fn22.2" order="2" />
    <amr id="written_fn22.3" order="3" />
    <amr id="written_fn22.4" order="4" />
    <amr id="written_fn22.5" order="5" />
    <amr id="written_fn22.6" order="6" />
    <amr id="written_fn22.7" order="7" />
    <amr id="written_fn22.8" order="8" />
    <amr id="written_fn22.9" order="9" />
    <amr id="written_fn22.10" order="10" />
    <amr id="written_fn22.11" order="11" />
    <amr id="written_fn22.12" order="12" />
    <amr id="written_fn22.13" order="13" />
    <amr id="written_fn22.14" order="14" />
    <amr id="written_fn22.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn22.1" variable="p" concept="person" />
        <mention id="written_fn22.1" variable="s2" concept="she" />
        <mention id="written_fn22.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn22.1" variable="c" concept="commute-01" />
        <implicitrole id="written_fn22.3" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
        <mention id="written_fn22.5" variable="i" concept="it" />
        <implicitrole id="written_fn22.7" parentvariable="d" parentconcept="disgust-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn22.1" variable="p3" concept="person" />
        <mention id="written_fn22.2" variable="h" concept="he" />
        <mention id="written_fn22.4" variable="h" concept="he" />
        <mention id="written_fn22.10" variable="k" concept="kid" />
        <mention id="written_fn22.13" variable="h" concept="he" />
        <implicitrole id="written_fn22.14" parentvariable="s2" parentconcept="sentence-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn22.2" variable="k" concept="kill-01" />
        <mention id="written_fn22.13" variable="k2" concept="kill-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn22.2" variable="c" concept="cyclist" />
        <mention id="written_fn22.3" variable="v" concept="victim" />
        <mention id="written_fn22.13" variable="m" concept="man" />
        <mention id="written_fn22.14" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn22.5" variable="p" concept="person" />
        <mention id="written_fn22.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn22.7" variable="a2" concept="amendment" />
        <implicitrole id="written_fn22.7" parentvariable="a3" parentconcept="apply-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn22.8" variable="i" concept="i" />
        <mention id="written_fn22.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn22.9" variable="p" concept="person" />
        <mention id="written_fn22.9" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn22.14" variable="p" concept="person" />
        <mention id="written_fn22.15" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
