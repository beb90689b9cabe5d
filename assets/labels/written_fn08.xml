<document>
  <sentences docid="written_fn08">
    <amr id="written_fn08.1" order="1" />
    <amr id="written_fn08.2" order="2" />
    <amr id="written_fn08.3" order="3" />
    <amr id="written_fn08.4" order="4" />
    <amr id="written_fn08.5" order="5" />
    <amr id="written_fn08.6" order="6" />
    <amr id="written_fn08.7" order="7" />
    <amr id="written_fn08.8" order="8" />
    <amr id="written_fn08.9" order="9" />
    <amr id="written_fn08.10" order="10" />
    <amr id="written_fn08.11" order="11" />
    <amr id="written_fn08.12" order="12" />
    <amr id="written_fn08.13" order="13" />
    <amr id="written_fn08.14" order="14" />
    <amr id="written_fn08.15" order="15" />
    <amr id="written_fn08.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn08.1" variable="p" concept="person" />
        <mention id="written_fn08.2" variable="h" concept="he" />
        <mention id="written_fn08.4" variable="h" concept="he" />
        <mention id="written_fn08.5" variable="h" concept="he" />
        <mention id="written_fn08.6" variable="t" concept="this" />
        <mention id="written_fn08.6" variable="m" concept="man" />
        <mention id="written_fn08.8" variable="h" concept="he" />
        <mention id="written_fn08.8" variable="o" concept="organization" />
        <mention id="written_fn08.11" variable="h" concept="he" />
        <mention id="written_fn08.12" variable="h" concept="he" />
        <mention id="written_fn08.12" variable="h2" concept="he" />
        <mention id="written_fn08.13" variable="h" concept="he" />
        <mention id="written_fn08.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn08.1" variable="a3" concept="affair-02" />
        <implicitrole id="written_fn08.1" parentvariable="d" parentconcept="deny-01" argument="ARG1" />
        <implicitrole id="written_fn08.8" parentvariable="s2" parentconcept="start-01" argument="ARG1" />
        <implicitrole id="written_fn08.10" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn08.2" variable="p2" concept="person" />
        <implicitrole id="written_fn08.2" parentvariable="h3" parentconcept="hit-01" argument="ARG1" />
        <mention id="written_fn08.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn08.2" variable="s" concept="stand-01" />
        <mention id="written_fn08.3" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn08.3" variable="i" concept="i" />
        <mention id="written_fn08.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn08.8" variable="r" concept="raise-01" />
        <mention id="written_fn08.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn08.10" variable="c" concept="committee" />
        <mention id="written_fn08.11" variable="c" concept="committee" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn08.13" variable="i" concept="i" />
        <mention id="written_fn08.14" variable="i" concept="i" />
        <mention id="written_fn08.15" variable="y" concept="you" />
        <mention id="written_fn08.16" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
