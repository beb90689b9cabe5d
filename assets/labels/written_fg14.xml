<document>
  <sentences docid="written_fg14">
    <amr id="written_fg14.1" order="1" />
    <amr id="written_fg14.2" order="2" />
    <amr id="written_fg14.3" order="3" />
    <amr id="written_fg14.4" order="4" />
    <amr id="written_fg14.5" order="5" />
    <amr id="written_fg14.6" order="6" />
    <amr id="written_fg14.7" order="7" />
    <amr id="written_fg14.8" order="8" />
    <amr id="written_fg14.9" order="9" />
    <amr id="written_fg14.10" order="10" />
    <amr id="written_fg14.11" order="11" />
    <amr id="written_fg14.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg14.1" variable="c2" concept="company" />
        <implicitrole id="written_fg14.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fg14.4" variable="b2" concept="brand" />
        <mention id="written_fg14.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg14.1" variable="p" concept="person" />
        <mention id="written_fg14.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg14.2" variable="p" concept="problem" />
        <mention id="written_fg14.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg14.2" variable="p2" concept="person" />
        <mention id="written_fg14.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg14.5" variable="i" concept="i" />
        <mention id="written_fg14.6" variable="i" concept="i" />
        <mention id="written_fg14.7" variable="i" concept="i" />
        <mention id="written_fg14.9" variable="i" concept="i" />
        <mention id="written_fg14.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg14.5" variable="p" concept="person" />
        <mention id="written_fg14.8" variable="c" concept="child" />
        <implicitrole id="written_fg14.8" parentvariable="e" parentconcept="examine-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg14.5" variable="p2" concept="powder" />
        <mention id="written_fg14.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg14.7" variable="p" concept="person" />
        <mention id="written_fg14.9" variable="s" concept="she" />
        <mention id="written_fg14.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg14.10" variable="c2" concept="country" />
        <mention id="written_fg14.11" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
