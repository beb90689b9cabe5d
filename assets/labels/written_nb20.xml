<document>
  <sentences docid="written_nb20">
    <amr id="written_nb20.1" order="1" />
    <amr id="written_nb20.2" order="2" />
    <amr id="written_nb20.3" order="3" />
    <amr id="written_nb20.4" order="4" />
    <amr id="written_nb20.5" order="5" />
    <amr id="written_nb20.6" order="6" />
    <amr id="written_nb20.7" order="7" />
    <amr id="written_nb20.8" order="8" />
    <amr id="written_nb20.9" order="9" />
    <amr id="written_nb20.10" order="10" />
    <amr id="written_nb20.11" order="11" />
    <amr id="written_nb20.12" order="12" />
    <amr id="written_nb20.13" order="13" />
    <amr id="written_nb20.14" order="14" />
    <amr id="written_nb20.15" order="15" />
    <amr id="written_nb20.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb20.1" variable="p" concept="person" />
        <mention id="written_nb20.2" variable="t" concept="they" />
        <mention id="written_nb20.4" variable="t" concept="they" />
        <implicitrole id="written_nb20.5" parentvariable="r" parentconcept="rescue-01" argument="ARG1" />
        <mention id="written_nb20.6" variable="p" concept="person" />
        <mention id="written_nb20.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb20.1" variable="f" concept="flood-01" />
        <implicitrole id="written_nb20.4" parentvariable="s" parentconcept="survive-01" argument="ARG1" />
        <implicitrole id="written_nb20.16" parentvariable="s" parentconcept="survive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb20.1" variable="p2" concept="pit" />
        <implicitrole id="written_nb20.7" parentvariable="c" parentconcept="come-01" argument="ARG3" />
        <implicitrole id="written_nb20.10" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
        <mention id="written_nb20.12" variable="i" concept="i" />
        <mention id="written_nb20.14" variable="s2" concept="site" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb20.2" variable="m" concept="man" />
        <mention id="written_nb20.7" variable="f" concept="foreman" />
        <mention id="written_nb20.8" variable="h" concept="he" />
        <mention id="written_nb20.9" variable="h" concept="he" />
        <mention id="written_nb20.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb20.3" variable="s" concept="shaft" />
        <mention id="written_nb20.12" variable="s2" concept="shaft" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb20.5" variable="t2" concept="telephone" />
        <mention id="written_nb20.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb20.7" variable="p" concept="person" />
        <mention id="written_nb20.8" variable="p" concept="person" />
        <mention id="written_nb20.8" variable="i" concept="i" />
        <mention id="written_nb20.9" variable="i" concept="i" />
        <mention id="written_nb20.11" variable="p2" concept="person" />
        <mention id="written_nb20.11" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb20.7" variable="t" concept="team" />
        <mention id="written_nb20.10" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb20.12" variable="p" concept="person" />
        <mention id="written_nb20.14" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb20.12" variable="s" concept="say-01" />
        <mention id="written_nb20.13" variable="c2" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb20.15" variable="b" concept="bury-01" />
        <mention id="written_nb20.16" variable="f" concept="funeral" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
