<document>
  <sentences docid="written_fn16">
    <amr id="written_fn16.1" order="1" speaker="Ngozi" />
    <amr id="written_fn16.2" order="2" speaker="Ngozi" />
    <amr id="written_fn16.3" order="3" speaker="Ngozi" />
    <amr id="written_fn16.4" order="4" speaker="Ngozi" />
    <amr id="written_fn16.5" order="5" speaker="harlan54" />
    <amr id="written_fn16.6" order="6" speaker="harlan54" />
    <amr id="written_fn16.7" order="7" speaker="harlan54" />
    <amr id="written_fn16.8" order="8" speaker="Ngozi" />
    <amr id="written_fn16.9" order="9" speaker="cde_lawyer" />
    <amr id="written_fn16.10" order="10" speaker="cde_lawyer" />
    <amr id="written_fn16.11" order="11" speaker="harlan54" />
    <amr id="written_fn16.12" order="12" speaker="cde_lawyer" />
    <amr id="written_fn16.13" order="13" speaker="Ngozi" />
    <amr id="written_fn16.14" order="14" speaker="Ngozi" />
    <amr id="written_fn16.15" order="15" speaker="Ngozi" />
    <amr id="written_fn16.16" order="16" speaker="harlan54" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn16.1" variable="i" concept="i" />
        <mention id="written_fn16.2" variable="i" concept="i" />
        <mention id="written_fn16.3" variable="i" concept="i" />
        <mention id="written_fn16.4" variable="i3" concept="i" />
        <mention id="written_fn16.5" variable="y" concept="you" />
        <mention id="written_fn16.6" variable="y2" concept="you" />
        <mention id="written_fn16.8" variable="i" concept="i" />
        <mention id="written_fn16.9" variable="y" concept="you" />
        <mention id="written_fn16.12" variable="y" concept="you" />
        <mention id="written_fn16.13" variable="i" concept="i" />
        <mention id="written_fn16.14" variable="i" concept="i" />
        <mention id="written_fn16.15" variable="p2" concept="person" />
        <implicitrole id="written_fn16.16" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn16.1" variable="b" concept="become-01" />
        <implicitrole id="written_fn16.5" parentvariable="c" parentconcept="congratulate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn16.4" variable="p" concept="proposition" />
        <mention id="written_fn16.6" variable="n" concept="number" />
        <mention id="written_fn16.7" variable="i" concept="it" />
        <mention id="written_fn16.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fn16.4" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="written_fn16.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn16.8" variable="y" concept="you" />
        <mention id="written_fn16.11" variable="i" concept="i" />
        <mention id="written_fn16.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn16.10" variable="a2" concept="association" />
        <mention id="written_fn16.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn16.10" variable="r" concept="rating" />
        <mention id="written_fn16.11" variable="r" concept="rating" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn16.13" variable="p" concept="person" />
        <mention id="written_fn16.13" variable="p2" concept="person" />
        <mention id="written_fn16.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn16.13" variable="a" concept="and" />
        <implicitrole id="written_fn16.14" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn16.15" variable="p" concept="person" />
        <mention id="written_fn16.16" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
