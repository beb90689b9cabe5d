<document>
  <sentences docid="written_fd31">
    <amr id="written_fd31.1" order="1" />
    <amr id="written_fd31.2" order="2" />
    <amr id="written_fd31.3" order="3" />
    <amr id="written_fd31.4" order="4" />
    <amr id="written_fd31.5" order="5" />
    <amr id="written_fd31.6" order="6" />
    <amr id="written_fd31.7" order="7" />
    <amr id="written_fd31.8" order="8" />
    <amr id="written_fd31.9" order="9" />
    <amr id="written_fd31.10" order="10" />
    <amr id="written_fd31.11" order="11" />
    <amr id="written_fd31.12" order="12" />
    <amr id="written_fd31.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd31.1" variable="c" concept="church" />
        <mention id="written_fd31.1" variable="w" concept="we" />
        <mention id="written_fd31.2" variable="w2" concept="we" />
        <mention id="written_fd31.2" variable="c" concept="congregation" />
        <mention id="written_fd31.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd31.1" variable="s" concept="split-01" />
        <mention id="written_fd31.11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd31.1" variable="m" concept="marry-01" />
        <mention id="written_fd31.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd31.2" variable="d" concept="denomination" />
        <mention id="written_fd31.3" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd31.2" variable="p" concept="person" />
        <mention id="written_fd31.7" variable="p" concept="person" />
        <mention id="written_fd31.8" variable="h" concept="he" />
        <mention id="written_fd31.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd31.4" variable="i" concept="i" />
        <mention id="written_fd31.7" variable="y" concept="you" />
        <mention id="written_fd31.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd31.5" variable="s" concept="sue-02" />
        <implicitrole id="written_fd31.6" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd31.7" variable="s2" concept="scripture" />
        <mention id="written_fd31.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd31.10" variable="o" concept="organist" />
        <mention id="written_fd31.11" variable="h" concept="he" />
        <mention id="written_fd31.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd31.12" variable="a" concept="ask-01" />
        <mention id="written_fd31.13" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
