<document>
  <sentences docid="umr_0029">
    <amr id="umr_0029.DF-199-192909-666_9414.1" order="1" />
    <amr id="umr_0029.DF-199-192909-666_9414.2" order="2" />
    <amr id="umr_0029.DF-199-192909-666_9414.3" order="3" />
    <amr id="umr_0029.DF-199-192909-666_9414.4" order="4" />
    <amr id="umr_0029.DF-199-192909-666_9414.5" order="5" />
    <amr id="umr_0029.DF-199-192909-666_9414.6" order="6" />
    <amr id="umr_0029.DF-199-192909-666_9414.7" order="7" />
    <amr id="umr_0029.DF-199-192909-666_9414.8" order="8" />
    <amr id="umr_0029.DF-199-192909-666_9414.9" order="9" />
    <amr id="umr_0029.DF-199-192909-666_9414.10" order="10" />
    <amr id="umr_0029.DF-199-192909-666_9414.11" order="11" />
    <amr id="umr_0029.DF-199-192909-666_9414.12" order="12" />
    <amr id="umr_0029.DF-199-192909-666_9414.13" order="13" />
    <amr id="umr_0029.DF-199-192909-666_9414.14" order="14" />
    <amr id="umr_0029.DF-199-192909-666_9414.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0029.DF-199-192909-666_9414.1" variable="s1p" concept="person" />
        <mention id="umr_0029.DF-199-192909-666_9414.2" variable="s2h" concept="he" />
        <mention id="umr_0029.DF-199-192909-666_9414.3" variable="s3h" concept="he" />
        <mention id="umr_0029.DF-199-192909-666_9414.4" variable="s4h" concept="he" />
        <implicitrole id="umr_0029.DF-199-192909-666_9414.7" parentvariable="s7a3" parentconcept="agree-01" argument="ARG2" />
        <implicitrole id="umr_0029.DF-199-192909-666_9414.7" parentvariable="s7a4" parentconcept="agree-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0029.DF-199-192909-666_9414.1" variable="s1c2" concept="country" />
        <mention id="umr_0029.DF-199-192909-666_9414.2" variable="s2c2" concept="country" />
        <mention id="umr_0029.DF-199-192909-666_9414.4" variable="s4c" concept="country" />
        <mention id="umr_0029.DF-199-192909-666_9414.6" variable="s6c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0029.DF-199-192909-666_9414.1" variable="s1p3" concept="person" />
        <mention id="umr_0029.DF-199-192909-666_9414.4" variable="s4p2" concept="person" />
        <mention id="umr_0029.DF-199-192909-666_9414.5" variable="s5h" concept="he" />
        <mention id="umr_0029.DF-199-192909-666_9414.6" variable="s6p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0029.DF-199-192909-666_9414.1" variable="s1a2" concept="article" />
        <mention id="umr_0029.DF-199-192909-666_9414.7" variable="s7a2" concept="article" />
        <mention id="umr_0029.DF-199-192909-666_9414.12" variable="s12a2" concept="article" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0029.DF-199-192909-666_9414.1" variable="s1p4" concept="poppy" />
        <mention id="umr_0029.DF-199-192909-666_9414.2" variable="s2p4" concept="poppy" />
        <mention id="umr_0029.DF-199-192909-666_9414.5" variable="s5p3" concept="poppy" />
        <mention id="umr_0029.DF-199-192909-666_9414.8" variable="s8p2" concept="poppy" />
        <mention id="umr_0029.DF-199-192909-666_9414.8" variable="s8c" concept="crop" />
        <mention id="umr_0029.DF-199-192909-666_9414.14" variable="s14c2" concept="crop" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0029.DF-199-192909-666_9414.1" variable="s1g" concept="grow-03" />
        <implicitrole id="umr_0029.DF-199-192909-666_9414.1" parentvariable="s1e2" parentconcept="encourage-01" argument="ARG2" />
        <implicitrole id="umr_0029.DF-199-192909-666_9414.6" parentvariable="s6p" parentconcept="privilege-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0029.DF-199-192909-666_9414.2" variable="s2m" concept="medication" />
        <mention id="umr_0029.DF-199-192909-666_9414.5" variable="s5d2" concept="drug" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0029.DF-199-192909-666_9414.3" variable="s3i" concept="i" />
        <mention id="umr_0029.DF-199-192909-666_9414.6" variable="s6i" concept="i" />
        <implicitrole id="umr_0029.DF-199-192909-666_9414.12" parentvariable="s12t" parentconcept="thank-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0029.DF-199-192909-666_9414.5" variable="s5m" concept="market-01" />
        <mention id="umr_0029.DF-199-192909-666_9414.11" variable="s11m3" concept="market" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0029.DF-199-192909-666_9414.8" variable="s8c2" concept="cultivate-01" />
        <implicitrole id="umr_0029.DF-199-192909-666_9414.9" parentvariable="s9o" parentconcept="oversee-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0029.DF-199-192909-666_9414.12" variable="s12i" concept="i" />
        <implicitrole id="umr_0029.DF-199-192909-666_9414.12" parentvariable="s12t" parentconcept="thank-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0029.DF-199-192909-666_9414.12" variable="s12a" concept="and" />
        <mention id="umr_0029.DF-199-192909-666_9414.12" variable="s12b2" concept="both" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0029.DF-199-192909-666_9414.14" variable="s14g2" concept="guard-01" />
        <mention id="umr_0029.DF-199-192909-666_9414.15" variable="s15t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0029.DF-199-192909-666_9414.14" variable="s14e" concept="element" />
        <implicitrole id="umr_0029.DF-199-192909-666_9414.14" parentvariable="s14g2" parentconcept="guard-01" argument="ARG3" />
      </identchain>
    </identity>
  </relations>
</document>
